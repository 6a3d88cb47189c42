// Night over what is not lit, and over all that lies outside the window, which gets a thin line about it.

uniform sampler2D lit;
uniform float darkness;
uniform mat3x2 to_window;  // From a pixel to a share of the window's sides.

in vec2 share;
in vec2 place;  // The pixel.
out vec4 color;

const vec3 night = vec3(0.008, 0.01, 0.03), line = vec3(0.3, 0.33, 0.48);

void main() {
    vec2 a_pixel = sqrt(to_window[0] * to_window[0] + to_window[1] * to_window[1]);
    vec2 room = (0.5 - abs(to_window * vec3(place, 1.0) - 0.5)) / a_pixel;
    float depth = min(room.x, room.y);  // Pixels within the window.
    float dark = darkness * (1.0 - texture(lit, vec2(share.x, 1.0 - share.y)).r);
    float cover = max(dark, clamp(1.0 - 2.0 * depth, 0.0, 1.0));
    color = vec4(mix(night, line, clamp(1.0 - abs(depth + 0.5), 0.0, 1.0)), 1.0) * cover;
}
