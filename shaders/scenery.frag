// Paints a backdrop, whose own text follows this and defines `scenery`.

vec3 scenery(vec2 z);

uniform float opacity;

in vec2 place;
out vec4 color;

void main() {
    float dither = (hash(ivec2(gl_FragCoord.xy)) - 0.5) / 255.0;
    color = vec4(scenery((place - 0.5 * field) / unit) + dither, 1.0) * opacity;
}
