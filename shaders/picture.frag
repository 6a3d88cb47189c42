// A part of a file. shape.x: 1 if its pixels are to be sharp squares.

uniform sampler2D atlas;

in vec2 uv;
in vec4 margins;
in vec4 paint;
flat in vec4 shape;
out vec4 color;

void main() {
    vec2 size = vec2(textureSize(atlas, 0));
    color = paint * texture(atlas, mix(uv, sharpened(uv * size) / size, shape.x));
    if (any(lessThan(margins, vec4(0.0)))) color = vec4(0.0);
}
