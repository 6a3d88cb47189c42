// A Julia set whose constant creeps along the edge of the Mandelbrot set, behind falling stars.

vec3 scenery(vec2 z) {
    vec2 turn = cdir(2.52 + 0.16 * sin(0.045 * seconds));
    vec2 c = 1.035 * (0.5 * turn - 0.25 * cmul(turn, turn));
    vec2 w = cmul(z, 0.92 * cdir(1.2 + 0.02 * seconds));

    float dwell = 0.0;
    float nearest = 4.0;
    for (int i = 0; i < 26; ++i) {
        w = clamp(cmul(w, w) + c, -99.0, 99.0);
        float size = dot(w, w);
        dwell += max(0.0, 1.0 - 0.1 * size) / (1.0 + 0.3 * size);
        nearest = min(nearest, size);
    }

    float depth = dwell / 23.0;
    float dust = clouds(z * 2.0 - vec2(0.0, 0.08 * seconds));
    float shore = smoothstep(0.1, 0.7, depth) * (1.0 - 0.85 * smoothstep(0.7, 1.0, depth));
    vec3 color = vec3(0.02, 0.012, 0.055) + mix(vec3(0.03, 0.09, 0.26), vec3(0.13, 0.04, 0.22), sqrt(depth)) * dust * dust * 1.1;
    color += mix(vec3(0.10, 0.05, 0.26), vec3(0.30, 0.08, 0.20), depth) * shore * (0.3 + 0.5 * dust);
    color += vec3(0.06, 0.07, 0.2) * exp(-22.0 * nearest);
    float sparkle = max(stars(z - vec2(0.0, 0.04 * seconds), 17.0), stars(z - vec2(0.3, 0.13 * seconds), 7.0));
    return color * vignette(0.7 * z) + vec3(0.34, 0.31, 0.45) * sparkle;
}
