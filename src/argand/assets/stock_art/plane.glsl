// The Argand plane: a grid, the axes and two circles.

// The grid's squares are 40 units a side, doubled as often as a large field needs.
const float squares = unit / (40.0 * exp2(max(0.0, floor(log2(unit / 200.0)))));

vec3 scenery(vec2 z) {
    float radius = length(z);
    float grid = hairline(min(off_whole(z.x * squares), off_whole(z.y * squares)) / squares);
    float axes = hairline(min(abs(z.x), abs(z.y)));
    float circles = hairline(min(abs(radius - 0.5), abs(radius - 1.0)));
    vec3 ground = mix(vec3(0.03, 0.034, 0.08), vec3(0.064, 0.07, 0.15), exp(-0.9 * radius * radius));
    return ground + vec3(0.45, 0.55, 1.0) * (0.035 * grid + 0.06 * max(axes, circles));
}
