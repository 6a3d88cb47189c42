// Covers a parallelogram of the surface.

uniform vec2 surface;
uniform mat3x2 to_pixels;  // From a share of its sides.
uniform vec4 shown;        // The part of the field that it shows: corner, size.

out vec2 share;
out vec2 place;

void main() {
    share = quad_corner(gl_VertexID);
    place = shown.xy + share * shown.zw;
    gl_Position = to_clip(to_pixels * vec3(share, 1.0), surface);
}
