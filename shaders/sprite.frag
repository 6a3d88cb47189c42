// Premultiplied, so that a sprite with no alpha adds its light in the same draw as those that cover.

uniform sampler2D atlas;

in vec2 uv;
flat in vec3 from_red;
flat in vec3 from_green;
flat in vec3 from_blue;
flat in float cover;
out vec4 color;

#ifdef LIGHT_RIMS
flat in vec4 bounds;
flat in vec2 rim;

const vec4 rim_color = vec4(0.85, 0.85, 0.85, 1.0);
const float rim_pixels = 1.5;

float inside(float alpha) { return smoothstep(0.1, 0.3, alpha / rim.y); }

float inside_at(vec2 at) { return at == clamp(at, bounds.xy, bounds.zw) ? inside(textureLod(atlas, at, 0.0).a) : 0.0; }

// 1 just within the sprite's outline. `right` and `down` are the rim's width on the screen, as steps in uv.
float on_outline(float alpha, vec2 right, vec2 down) {
    float least = min(min(inside_at(uv - right), inside_at(uv + right)), min(inside_at(uv - down), inside_at(uv + down)));
    return inside(alpha) * (1.0 - least);
}
#endif

#ifdef CRISP
flat in float crisp;

vec2 sampled_uv() {
    vec2 size = vec2(textureSize(atlas, 0));
    return mix(uv, sharpened(uv * size) / size, crisp);
}
#else
vec2 sampled_uv() { return uv; }
#endif

void main() {
    vec4 texel = texture(atlas, sampled_uv());
    color = vec4(texel.r * from_red + texel.g * from_green + texel.b * from_blue, texel.a * cover);
#ifdef LIGHT_RIMS
    vec2 right = rim_pixels * dFdx(uv), down = rim_pixels * dFdy(uv);
    if (rim.x > 0.0) color = mix(color, rim_color, rim.x * on_outline(texel.a, right, down));
#endif
}
