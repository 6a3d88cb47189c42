// One sprite, or one piece of a laser. The attributes follow `Instance` in instance.hpp.

layout(location = 0) in vec4 motion;  // Position and velocity; for a laser, the two ends.
layout(location = 1) in ivec4 look;   // Colour and flags; birth; scale; type and layer.

const int additive = 1, warning = 2, posed = 4, decor = 8, faded = 16, ribbon = 32, tail = 64, head = 128;
const int hover = 1, flutter = 2, whirl = 3, flicker = 4;
const int glint_sprite = 2, beam_sprite = 9;
const float birth_frames = 8.0;

uniform samplerBuffer entries;  // Five texels for each sprite: see `Entry` in sprite_pass.hpp.
uniform int decor_count;
uniform sampler2D atlas;
uniform vec2 surface;
uniform mat3x2 to_pixels;
uniform int frame;
uniform float lead;
uniform float births;  // 1 to animate them.

out vec2 uv;
flat out vec3 from_red;
flat out vec3 from_green;
flat out vec3 from_blue;
flat out float cover;
flat out vec4 bounds;  // The least and the greatest uv of its cell.
flat out vec2 rim;     // How strong its light rim is, and the alpha that is typical of its cell.

// A piece of a laser has its own uses for some flags: see ribbon.hpp.
bool is_set(int flag) { return (look.x >> 24 & flag) != 0; }
bool has(int flag) { return is_set(is_set(ribbon) ? flag & ~(warning | posed | decor | faded) : flag); }
float ribbon_level() { return float(look.x >> 25 & 7); }
bool is_one_sided() { return has(tail) && has(head); }

// From -1 to 1 across a whole ribbon. The first crop lies just inside the rim, and the last within the white core.
float across_ribbon(vec2 corner) {
    float crop = is_set(faded) || ribbon_level() == 0.0 ? 1.0 : (7.9 - 0.86 * ribbon_level()) / 12.0;
    return crop * (is_one_sided() ? corner.y : 2.0 * corner.y - 1.0);
}

vec3 tint_of_look() { return vec3(ivec3(look.x, look.x >> 8, look.x >> 16) & 255) / 255.0; }

vec2 ribbon_side(vec2 corner) {
    int halves = corner.x == 0.0 ? look.y : look.z;
    return vec2(halves << 16 >> 16, halves >> 16) / 32.0;
}

vec2 on_ribbon(vec2 corner) {
    int bytes = corner.x == 0.0 ? look.w << 16 : look.w;
    vec2 next_step = vec2(bytes << 8 >> 24, bytes >> 24) / 4.0;
    return (corner.x == 0.0 ? motion.xy : motion.zw) + lead * next_step + ribbon_side(corner) * across_ribbon(corner);
}

vec2 ribbon_uv(vec2 corner) {
    float along = has(tail) == has(head) ? 0.5 : has(tail) ? 0.5 * corner.x : 0.5 + 0.5 * corner.x;
    return vec2(along, 0.5 + 0.5 * across_ribbon(corner));
}

vec2 with_idle_motion(vec2 local, int idle, float age) {
    float beat = cos(age / 5.0);
    if (idle == hover) return local * vec2(1.0 + 0.02 * cos(age / 11.0), 1.0) + vec2(0.0, 1.5 * sin(age / 22.0));
    if (idle == flutter) return local * vec2(1.0, 0.88 + 0.12 * beat);
    if (idle == whirl) return cmul(local, cdir(age / 48.0));
    if (idle == flicker) return local * vec2(1.0 + 0.1 * step(local.x, 0.0) * (2.0 * beat * beat - 1.0), 1.0);
    return local;
}

vec2 facing(vec4 pose, float age) {
    if (has(posed)) return cdir(float(look.w >> 16) * pi / 32768.0);
    return cmul(normalize(pose.xy == vec2(0.0) ? 1e6 * motion.zw : pose.xy), cdir(pose.z * age));
}

vec2 on_sprite(vec2 corner, int entry, int idle, float age, float youth) {
    vec4 shape = texelFetch(entries, 5 * entry + 1);
    vec2 local = with_idle_motion((2.0 * corner - 1.0) * shape.xy, idle, age) * (1.0 + 0.6 * youth) - shape.zw;
    vec2 turned = cmul(local, facing(texelFetch(entries, 5 * entry + 3), age));
    if (has(warning)) turned = cmul((2.0 * corner - 1.0) * 0.8 * (shape.x + shape.y), cdir(age / 16.0));
    return motion.xy + lead * motion.zw + turned * intBitsToFloat(look.z);
}

float alpha() { return has(faded) ? float(look.y & 255) / 255.0 : 1.0; }

// A sheet's channels are colours to be tinted; those of a SpriteAsset are inks, whose white cools as it fades.
void choose_colors(vec4 style, float youth) {
    vec3 tint = tint_of_look();
    float opacity = has(faded) ? alpha() : 1.0 + (has(warning) ? -0.8 : 0.5) * youth;
    if (has(ribbon) && has(additive)) {
        opacity = max(max(tint.r, tint.g), max(tint.b, 1e-3));
        tint /= opacity;
    }
    if (has(ribbon) && is_set(faded)) opacity = 1.0 - ribbon_level() / 14.0;
    bool sheet = style.w < 0.0;
    from_red = opacity * (sheet ? vec3(tint.r, 0.0, 0.0) : tint);
    from_green = opacity * (sheet ? vec3(0.0, tint.g, 0.0) : mix(tint, vec3(1.0), min(opacity, 1.0)));
    from_blue = opacity * (sheet ? vec3(0.0, 0.0, tint.b) : style.rgb);
    cover = has(additive) ? 0.0 : min(opacity, 1.0 - 0.6 * youth);
}

void choose_rim(vec4 cell, vec4 levels) {
    vec3 light = levels.rgb * tint_of_look();
    float strength = 1.0 - smoothstep(0.7, 1.0, max(light.r, max(light.g, light.b)));
    rim = vec2(levels.a > 0.0 && !(has(faded) && has(decor | additive)) ? strength * alpha() : 0.0, levels.a);
    bounds = vec4(cell.xy, cell.xy + cell.zw) / vec2(textureSize(atlas, 0)).xyxy;
}

void main() {
    int entry = has(ribbon) ? beam_sprite : (look.w & 0xffff) + (has(decor) ? 0 : decor_count);
    int picture = has(warning) ? glint_sprite : entry;
    vec4 cell = texelFetch(entries, 5 * picture);
    vec4 style = texelFetch(entries, 5 * picture + 2);

    float age = float(has(faded) ? (frame - (look.y >> 8)) & 0xffffff : frame - look.y) + lead;
    float early = has(faded | ribbon) ? 0.0 : births * max(0.0, 1.0 - age / birth_frames);
    vec2 corner = quad_corner(gl_VertexID);
    vec2 place = has(ribbon) ? on_ribbon(corner) : on_sprite(corner, entry, int(style.w), age, early * early);
    gl_Position = to_clip(to_pixels * vec3(place, 1.0), surface);

    // Drawing a taper as if in perspective keeps its two triangles from kinking the stripes.
    if (has(ribbon)) gl_Position /= max(length(ribbon_side(corner)), 0.1);
    if (has(ribbon)) corner = ribbon_uv(corner);
    uv = (cell.xy + corner * cell.zw) / vec2(textureSize(atlas, 0));
    choose_colors(style, early * early);
    choose_rim(cell, texelFetch(entries, 5 * picture + 4));
}
