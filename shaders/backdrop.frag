// The scenery, lit by the bullets over it, and dimmed outside the field.

uniform sampler2D painted;
uniform sampler2D lights;
uniform float brightness;
uniform float drain;  // 1 while time stands still, when all turns to slate.
uniform vec2 field;

in vec2 share;
in vec2 place;
out vec4 color;

void main() {
    vec3 scenery = texture(painted, vec2(share.x, 1.0 - share.y)).rgb;
    vec3 light = texture(lights, place / field).rgb;
    bool outside = any(greaterThan(abs(place - 0.5 * field), 0.5 * field + 0.5));
    // Bright scenery takes less light, so that it never burns out to the white of the bullets' cores.
    float headroom = 0.8 * (1.0 - max(scenery.r, max(scenery.g, scenery.b)));
    vec3 lit = outside ? 0.45 * scenery : scenery + light * min(0.24 + scenery, headroom);
#ifdef DRAINED
    lit = mix(lit, (0.07 + dot(lit, vec3(0.3, 0.4, 0.2))) * vec3(0.95, 0.98, 1.12), drain);
#endif
    color = vec4(lit * brightness, 1.0);
}
