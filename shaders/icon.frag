// A named sprite. shape: the accent colour.

uniform sampler2D atlas;

in vec2 uv;
in vec4 margins;
in vec4 paint;
flat in vec4 shape;
out vec4 color;

void main() {
    vec4 inks = texture(atlas, uv);
    color = vec4(mix_inks(inks.rgb, paint.rgb / max(paint.a, 1e-4), shape.rgb), inks.a) * paint.a;
    if (any(lessThan(margins, vec4(0.0)))) color = vec4(0.0);
}
