// A glyph, from its distance to its centre lines. shape, in pixels: the distance at which alpha reaches 0,
// the stroke's half width, and its softness. If they are 0, the texture holds its opacity instead.

uniform sampler2D atlas;

in vec2 uv;
in vec4 paint;
flat in vec4 shape;
out vec4 color;

void main() {
    float level = textureLod(atlas, uv, 0.0).r;
    float gap = (1.0 - level) * shape.x;
    color = paint * (shape.z == 0.0 ? level : smoothstep(0.0, 1.0, 0.5 + (shape.y - gap) / shape.z));
}
