// One light in the dark.

layout(location = 0) in vec4 disc;  // Its place, radius and strength.

uniform vec2 surface;
uniform mat3x2 to_pixels;
uniform float reach;

out vec2 local;  // In radii.
flat out float strength;

void main() {
    local = reach * (2.0 * quad_corner(gl_VertexID) - 1.0);
    strength = disc.w;
    gl_Position = to_clip(to_pixels * vec3(disc.xy + disc.z * local, 1.0), surface);
}
