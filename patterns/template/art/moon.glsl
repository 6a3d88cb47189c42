// Behind the rabbit's cards: a great dim moon, with turning rays. z is 0 in the middle of the field.

vec3 scenery(vec2 z) {
    vec2 from_moon = z - vec2(0.0, -0.44);
    float radius = length(from_moon);

    float rays = smoothstep(-0.1, 0.1, sin(14.0 * atan(from_moon.y, from_moon.x) + 0.4 * seconds));
    float halo = floor(5.0 / (0.4 + radius) + 0.3 * sin(seconds)) / 5.0;
    vec3 night = vec3(0.04, 0.03, 0.12) + halo * (0.7 + 0.3 * rays) * vec3(0.11, 0.06, 0.16) + 0.3 * stars(z, 7.0);

    float seas = smoothstep(0.5, 0.54, clouds(3.0 * from_moon + vec2(0.03 * seconds, 7.0)));
    vec3 moon = mix(vec3(0.22, 0.2, 0.42), vec3(0.17, 0.15, 0.35), seas);
    return mix(moon, night, smoothstep(0.0, 2.0 * pixel, radius - 0.62));
}
