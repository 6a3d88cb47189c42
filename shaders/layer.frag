// One picture of a backdrop. `place` counts in its sides.

uniform sampler2D picture;
uniform float opacity;
uniform float cover;  // 0 for a layer that adds its light.

in vec2 place;
out vec4 color;

void main() { color = texture(picture, place) * vec4(vec3(opacity), opacity * cover); }
