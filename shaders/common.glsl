#version 330 core
// Goes before every shader. A vec2 is often a complex number.

const float pi = 3.14159265;

vec2 cmul(vec2 a, vec2 b) { return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }
// GLSL leaves a division by 0 and the angle of 0 undefined, and a pixel can fall right on either.
vec2 off_zero(vec2 z) { return dot(z, z) < 1e-12 ? vec2(1e-6, 0.0) : z; }
vec2 cinverse(vec2 z) { return vec2(z.x, -z.y) / dot(z, z); }
vec2 cdiv(vec2 a, vec2 b) { return cmul(a, cinverse(off_zero(b))); }
float carg(vec2 z) { return atan(z.y, off_zero(z).x); }
vec2 cdir(float angle) { return vec2(cos(angle), sin(angle)); }

// The corner of a four-vertex strip, from (0, 0) to (1, 1).
vec2 quad_corner(int vertex) { return vec2(vertex & 1, vertex >> 1); }

// Pixels count from the top left.
vec4 to_clip(vec2 pixel, vec2 surface) { return vec4((2.0 * pixel / surface - 1.0) * vec2(1.0, -1.0), 0.0, 1.0); }

// The colour of a texel of a SpriteAsset, whose channels are amounts of tint, white and accent.
vec3 mix_inks(vec3 inks, vec3 tint, vec3 accent) { return inks.r * tint + inks.g + inks.b * accent; }
