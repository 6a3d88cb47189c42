// A mandala: rings of petals that stream outward from where a boss stands, under a turning seal.
// It takes its colours and the shape of its petals from the backdrop that it covers.

vec3 scenery(vec2 z) {
    vec2 w = z - vec2(0.0, -0.5);
    float radius = length(w) + 1e-4;
    float angle = carg(w);

    float petals = motif.symmetry / (2.0 * pi);
    float outward = 2.6 * log(radius) - 0.22 * seconds;
    float arch = 2.0 * off_whole((angle + 0.03 * seconds) * petals);
    float point = mix(arch, smoothstep(0.0, 1.0, arch), motif.roundness);
    float upper = fract(outward + 0.5 * point);
    float lower = fract(outward - 0.5 * point);
    float vein = hairline(0.3 * radius * min(off_whole(upper), off_whole(lower)));
    float leaf = max(upper, lower);

    vec3 hue = mix(motif.inner, motif.outer, smoothstep(0.2, 1.5, radius));
    vec3 color = 0.008 + 0.08 * motif.outer + hue * (0.55 * leaf * leaf * leaf + 0.4 * vein) * smoothstep(0.0, 0.3, radius);

    float band = step(abs(radius - 0.70), 0.04);
    float ticks = band * hairline(off_whole((angle - 0.08 * seconds) * 36.0 / pi) * radius * pi / 36.0);
    float side = radius * cos(off_whole((angle - 0.08 * seconds) * 6.0 / (2.0 * pi)) * 2.0 * pi / 6.0 - pi / 3.0);
    float seal = hairline(abs(radius - 0.70) - 0.04) + 0.6 * ticks + 0.7 * hairline(side - 0.33) * step(radius, 0.66);
    return (color * (1.0 - 0.5 * band) + vec3(0.22, 0.12, 0.07) * seal) * vignette(0.6 * w);
}
