// One shape of a canvas. The attributes follow `Mark` in mark.hpp.

layout(location = 0) in vec4 frame;  // The centre, in pixels, and the unit direction of the shape's x axis.
layout(location = 1) in vec4 reach;  // The quad's half size, and the slant.
layout(location = 2) in vec4 numbers;
layout(location = 3) in vec4 cell;
layout(location = 4) in vec4 first_color;
layout(location = 5) in vec4 last_color;
layout(location = 6) in vec4 border_color;
layout(location = 7) in vec4 clip_corners;

uniform vec2 surface;
uniform sampler2D atlas;

out vec2 local;
out vec2 uv;
out vec4 margins;  // To each side of the clip; negative outside it.
out vec4 paint;
flat out vec4 shape;
flat out vec4 border;
flat out vec2 half_size;

vec4 premultiplied(vec4 color) { return vec4(color.rgb * color.a, color.a); }

void main() {
    vec2 corner = quad_corner(gl_VertexID);
    local = (2.0 * corner - 1.0) * reach.xy;
    uv = (cell.xy + corner * cell.zw) / vec2(textureSize(atlas, 0));
    paint = mix(premultiplied(first_color), premultiplied(last_color), corner.x);
    shape = numbers;
    border = premultiplied(border_color);
    half_size = reach.xy;
    vec2 pixel = frame.xy + cmul(vec2(local.x - reach.z * local.y, local.y), frame.zw);
    margins = vec4(pixel - clip_corners.xy, clip_corners.zw - pixel);
    gl_Position = to_clip(pixel, surface);
}
