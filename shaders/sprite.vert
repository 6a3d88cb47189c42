// One sprite, or one piece of a laser. The attributes follow `Instance` in instance.hpp.

layout(location = 0) in vec4 motion;  // Position and velocity; for a laser, the two ends.
layout(location = 1) in ivec4 look;   // Colour and flags; birth; scale; type and layer.

const int additive = 1, warning = 2, posed = 4, decor = 8, faded = 16, ribbon = 32, tail = 64, head = 128;
const int hover = 1, flutter = 2, whirl = 3, flicker = 4;
const int glint_sprite = 2, beam_sprite = 9;
const float birth_frames = 8.0;

uniform samplerBuffer entries;  // Five texels for each sprite: see `Entry` in sprite_table.hpp.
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

#ifdef ART
// A sprite that has art: see `animations` in sprite_table.hpp.

const int left_pose = 1, right_pose = 2;
const int multiply = 2;  // And 3 subtracts.

uniform int animations;   // Where they begin among the entries.
uniform int threats;      // So many instances, from the first, take their poses from their velocities.
uniform int drawn_blend;  // The ArtBlend for which this draw is.
flat out float crisp;

vec4 art_texel(int index) { return texelFetch(entries, animations + index); }

int pose() {
    if (gl_InstanceID >= threats) return look.x >> 30 & 3;
    return abs(motion.z) <= max(0.25, 0.2 * abs(motion.w)) ? 0 : motion.z < 0.0 ? left_pose : right_pose;
}

// The first frame that ends after this age. The 64th keeps rounding from holding a frame for one too long.
int frame_at(vec4 animation, float age) {
    float time = mod(age + 1.0 / 64.0, animation.z);
    int first = int(animation.x);
    for (int count = int(animation.y); count > 1; count -= count / 2) {
        int middle = first + count / 2 * 2;
        if (art_texel(middle - 1).z <= time) first = middle;
    }
    return first;
}

// Takes the pixels of a picture, from its pivot, to those of the surface.
mat3x2 picture_to_pixels(int entry, float mirror, float age, float youth) {
    vec4 form = texelFetch(entries, 5 * entry);
    vec2 way = cmul(facing(texelFetch(entries, 5 * entry + 3), age), form.zw) * intBitsToFloat(look.z);
    vec2 stretch = form.xy * vec2(mirror, 1.0) * (1.0 + 0.6 * youth);
    vec2 swell = 0.6 * youth * texelFetch(entries, 5 * entry + 1).zw;  // It is about the centre.
    vec2 pivot = motion.xy + lead * motion.zw + cmul(swell, way);
    return to_pixels * mat3(vec3(stretch.x * way, 0.0), vec3(stretch.y * vec2(-way.y, way.x), 0.0), vec3(pivot, 1.0));
}

// The move that puts the picture's pixels on the surface's, unless it is at a slant. It is the same for every frame.
vec2 snap(mat3x2 placing, vec2 top_left) {
    vec2 seam = placing * vec3(fract(top_left + 0.25) - 0.25, 1.0), axis = normalize(placing[0]);
    return abs(axis.x * axis.y) < 1e-3 ? floor(seam + 0.5) - seam : vec2(0.0);
}

// `style` is whether it is crisp, its opacity and its blend. Returns the cell of the frame.
vec4 place_art(vec2 corner, int entry, int art, vec3 style, float age, float youth) {
    vec4 animation = art_texel(art + pose());
    int shown = frame_at(animation, age);
    vec4 cell = art_texel(shown);
    vec2 first = art_texel(shown + 1).xy - 0.5 * cell.zw;
    mat3x2 placing = picture_to_pixels(entry, animation.w, age, youth);
    vec2 pixel = placing * vec3(first + corner * cell.zw, 1.0);
    gl_Position = to_clip(style.x > 0.0 ? pixel + snap(placing, first + 0.5) : pixel, surface);
    return cell;
}

// One that darkens does so in a draw of its own, and has only its rim in the usual one.
void blend_art(vec3 style) {
    int blend = int(style.z) >= multiply && !has(additive) ? int(style.z) : 0;
    mat3 inks = blend == multiply ? mat3(alpha()) : mat3(from_red, from_green, from_blue);
    inks *= blend == drawn_blend ? style.y : 0.0;
    from_red = inks[0], from_green = inks[1], from_blue = inks[2];
    cover *= style.z == 0.0 ? style.y : 0.0;
    if (drawn_blend != 0) rim.x = 0.0;
    if (drawn_blend != 0 && blend != drawn_blend) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    crisp = style.x;
}
#endif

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
#ifdef ART
    int art = int(texelFetch(entries, 5 * picture + 3).w);
    if (art >= 0) cell = place_art(corner, entry, art, style.xyz, age, early * early);
#endif
    uv = (cell.xy + corner * cell.zw) / vec2(textureSize(atlas, 0));
    choose_colors(style, early * early);
    choose_rim(cell, texelFetch(entries, 5 * picture + 4));
#ifdef ART
    blend_art(art >= 0 ? style.xyz : vec3(0.0, 1.0, 0.0));
#endif
}
