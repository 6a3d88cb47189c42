// A part of a file. shape.x: 1 if its pixels are to be sharp squares.

uniform sampler2D atlas;

in vec2 uv;
in vec4 margins;
in vec4 paint;
flat in vec4 shape;
out vec4 color;

// Neighbouring texels blend over one pixel of the screen, so that they are equally wide at any scale.
vec2 sharpened(vec2 texel) {
    vec2 seam = floor(texel + 0.5);
    return seam + clamp((texel - seam) / clamp(fwidth(texel), 1e-4, 1.0), -0.5, 0.5);
}

void main() {
    vec2 size = vec2(textureSize(atlas, 0));
    color = paint * texture(atlas, mix(uv, sharpened(uv * size) / size, shape.x));
    if (any(lessThan(margins, vec4(0.0)))) color = vec4(0.0);
}
