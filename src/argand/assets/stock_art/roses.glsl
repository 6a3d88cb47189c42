// The contours of a rational function's size and angle, whose zeros and poles drift round each other.

vec3 scenery(vec2 z) {
    vec2 w = z * 1.05;
    vec2 square = cmul(w, w);
    vec2 fifth = cmul(cmul(square, square), w);
    vec2 above = fifth - 0.30 * cdir(0.11 * seconds);
    vec2 below = fifth - 2.4 * cdir(pi - 0.17 * seconds);
    vec2 f = off_zero(cdiv(cmul(above, w), below));
    float slope = length(cdiv(5.0 * cmul(square, square), above) - cdiv(5.0 * cmul(square, square), below) +
                         cdiv(vec2(1.0, 0.0), w));

    const float per_turn = 12.0 / (2.0 * pi);
    float angle = carg(f);
    float level = 0.5 * log(dot(f, f)) * per_turn - 0.12 * seconds;
    float lines = hairline(min(off_whole(level), off_whole(angle * per_turn)) / (per_turn * max(slope, 1e-6)));
    vec3 hue = vec3(0.42, 0.36, 0.80) + vec3(0.36, -0.24, -0.10) * cos(angle) + vec3(-0.05, 0.12, 0.18) * sin(angle);
    float shade = 0.10 + 0.13 * fract(level) * fract(level) + 0.3 * lines / (1.0 + 0.02 * slope * slope);
    return hue * (shade + 0.3 * (1.0 - exp(-0.0006 * slope * slope))) * vignette(z);
}
