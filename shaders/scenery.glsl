// What a backdrop may use. The renderer puts two constants before it: the `field`'s size, and the `unit` of z, both in
// field units.

const vec2 corner_z = 0.5 * field / unit;  // The field's bottom right corner. Its middle is 0.

uniform float seconds;
uniform float pixel;  // The size of a pixel, in the units of z.

// That of the backdrop beneath, for an overlay; otherwise the backdrop's own.
uniform struct Motif {
    vec3 inner;
    vec3 outer;
    float symmetry;
    float roundness;
} motif;

// It magnifies any rounding. With integers, no compiler can round a cell's corner one way and its neighbour's another.
float hash(ivec2 cell) {
    vec2 p = fract(vec2(cell) * vec2(0.1137, 0.1379) + vec2(0.31, 0.67));
    p += dot(p, p.yx + 23.17);
    return fract(p.x * p.y * 17.3);
}

float noise(vec2 p) {
    ivec2 cell = ivec2(floor(p));
    vec2 f = smoothstep(0.0, 1.0, p - vec2(cell));
    return mix(mix(hash(cell), hash(cell + ivec2(1, 0)), f.x),
               mix(hash(cell + ivec2(0, 1)), hash(cell + 1), f.x), f.y);
}

float clouds(vec2 p) {
    const vec2 next = vec2(1.7, 1.2);
    vec2 finer = cmul(p, next);
    return 0.55 * noise(p) + 0.3 * noise(finer) + 0.15 * noise(cmul(finer, next));
}

// A line about a pixel wide, where `gap` is the distance from it.
float hairline(float gap) { return max(0.0, 1.0 - abs(gap) / max(1.2 * pixel, 0.003)); }

// The distance to the nearest whole number.
float off_whole(float x) { return abs(fract(x + 0.5) - 0.5); }

float stars(vec2 z, float per_unit) {
    vec2 cell = floor(z * per_unit);
    float luck = hash(ivec2(cell));
    vec2 at = (cell + 0.2 + 0.6 * fract(luck * vec2(37.0, 91.0))) / per_unit;
    float twinkle = 0.75 + 0.25 * sin(seconds * 2.0 + luck * 80.0);
    return hairline(0.8 * distance(z, at)) * max(0.0, 3.0 * luck - 2.0) * twinkle;
}

float vignette(vec2 z) { return 1.0 / (1.0 + 0.3 * dot(z, z)); }
