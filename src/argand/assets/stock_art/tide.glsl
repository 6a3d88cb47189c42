// A low flight over a moonlit sea.

const float horizon = -0.42;
const vec2 moon = vec2(0.40, -0.76);
const vec3 moonlight = vec3(0.62, 0.76, 0.92);
const vec3 haze = vec3(0.075, 0.155, 0.26);

vec3 sky(vec2 z, float cloud) {
    float from_moon = distance(z, moon);
    vec3 color = mix(haze, vec3(0.014, 0.024, 0.08), sqrt(min(1.0, 1.4 * abs(horizon - z.y))));
    color += moonlight * (0.17 * exp(-4.0 * from_moon) + 0.6 * stars(z, 16.0));
    vec3 face = moonlight * (0.30 + 0.2 * noise(z * 13.0) + 0.5 * from_moon);
    color = mix(color, face, clamp((0.17 - from_moon) / pixel, 0.0, 1.0));
    vec3 lit = vec3(0.03, 0.055, 0.115) + moonlight * 0.9 * exp(-2.6 * from_moon) * max(0.0, 0.8 - cloud);
    return mix(color, lit, 0.92 * smoothstep(0.46, 0.68, cloud));
}

vec3 sea(vec2 z, float swell) {
    float near = z.y - horizon;
    float across = (z.x - moon.x + 0.5 * (swell - 0.5) * (0.2 + near)) / (0.13 + 0.24 * near);
    float path = exp(-across * across) / (1.0 + 1.6 * near * near);
    float crest = smoothstep(0.5, 0.78, swell);
    vec3 color = mix(vec3(0.010, 0.036, 0.09), vec3(0.03, 0.13, 0.23), swell * swell + 0.25 * crest);
    color += moonlight * path * (0.05 + 0.27 * crest);
    return mix(color, haze, 0.75 * exp(-9.0 * abs(near)));
}

vec3 scenery(vec2 z) {
    bool above = z.y < horizon;
    float far = 1.0 / (abs(z.y - horizon) + 0.22);
    vec2 on_cloud = vec2(z.x * 1.5 + 0.04 * seconds, z.y * 7.0);
    vec2 on_water = vec2(z.x * far * 4.5 + 0.1 * seconds, far * 34.0 + 2.4 * seconds);
    float rough = clouds(above ? on_cloud : on_water);
    return above ? sky(z, rough) : sea(z, rough);
}
