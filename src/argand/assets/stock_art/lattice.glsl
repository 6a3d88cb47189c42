// Squares that meet five at a corner, in the band model of the hyperbolic plane, which scrolls for ever.

const float apothem = 0.530638;  // Its cosh is cos(pi / 5) / sin(pi / 4).
const float mirror_centre = 2.058171;
const float mirror_radius = 1.798907;
const float stretch = 1.42;
const vec2 corner = vec2(0.28175);

vec2 into_octant(vec2 w) { return vec2(max(abs(w.x), abs(w.y)), min(abs(w.x), abs(w.y))); }

// An eighth of a square of stained glass: a star in its middle, and a tenth of the flower at its corner.
vec3 tile(vec2 w, float to_field, float wave) {
    float edge = distance(w, vec2(mirror_centre, 0.0)) - mirror_radius;
    float flower = distance(w, corner) - 0.2;
    float petal = distance(w, vec2(0.36, 0.185)) - 0.125;
    float star = dot(w - vec2(0.235, 0.0), normalize(vec2(0.3, 0.95)));
    float inner = dot(w - vec2(0.11), normalize(vec2(1.0, -0.35)));
    float hub = length(w) - 0.035;

    vec3 glass = mix(vec3(0.010, 0.05, 0.06), vec3(0.02, 0.12, 0.11), exp(-30.0 * abs(min(min(star, inner), flower))));
    if (inner < 0.0) glass = vec3(0.02, 0.07, 0.13) * (0.5 + 7.0 * length(w));
    if (star < 0.0) glass = vec3(0.02, 0.13, 0.12) * (1.3 - 4.5 * length(w));
    if (flower < 0.0) glass = vec3(0.02, 0.10, 0.085) * (1.1 + 4.0 * flower);
    if (petal < 0.0) glass = vec3(0.05, 0.17, 0.19) * (1.2 + 12.0 * petal);

    float leads = min(min(abs(flower), abs(petal)), min(abs(star), abs(hub)));
    if (star > 0.0) leads = min(leads, abs(inner));
    if (petal > 0.0) leads = min(leads, edge);
    return glass * (0.75 + 0.5 * wave) + vec3(0.20, 0.19, 0.08) * hairline(leads * to_field) * (0.35 + 0.5 * wave);
}

vec3 scenery(vec2 place) {
    // The band runs along the field's longer side, and just spans the shorter.
    const float half_width = min(corner_z.x, corner_z.y);
    vec2 z = (corner_z.x > corner_z.y ? vec2(place.y, -place.x) : place) / half_width;
    float along = mod(z.y * stretch - 0.16 * seconds + 2.0 * apothem, 4.0 * apothem) - 2.0 * apothem;
    float across = clamp(z.x * stretch, -1.55, 1.55);
    vec2 grown = exp(along) * cdir(across);
    vec2 w = cdiv(grown - vec2(1.0, 0.0), grown + vec2(1.0, 0.0));

    for (int fold = 0; fold < 6; ++fold) {
        vec2 from = into_octant(w) - vec2(mirror_centre, 0.0);
        w = from * max(1.0, mirror_radius * mirror_radius / dot(from, from)) + vec2(mirror_centre, 0.0);
    }
    float size = cos(across);
    float wave = 0.5 + 0.5 * sin(2.2 * z.y - 0.7 * seconds + 1.5 * z.x * z.x);
    vec3 color = tile(into_octant(w), 2.0 * size / stretch * half_width, wave);
    return mix(vec3(0.03, 0.10, 0.09), color, smoothstep(0.05, 0.45, size)) * vignette(0.7 * place);
}
