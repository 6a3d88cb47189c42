// What lies behind each boss's cards, and behind the Extra stage. Each is a figure of the complex plane.
#include <argand/assets/backdrop.hpp>

namespace demo_art {
namespace {

// Lantern Ray: two sources of waves, and the hyperbolas along which they agree.
constexpr const char* interference_glsl = R"(
vec3 scenery(vec2 z) {
    vec2 source = vec2(0.5 + 0.08 * sin(0.3 * seconds), -0.55);
    float left = distance(z, source * vec2(-1.0, 1.0)), right = distance(z, source);
    float agreement = 0.5 + 0.5 * cos(21.0 * (left - right));
    float crest = fract(3.2 * (left + right) - 0.3 * seconds);
    float lamps = 0.05 / (0.12 + min(left, right));
    vec3 hue = mix(vec3(0.34, 0.13, 0.03), vec3(0.10, 0.04, 0.20), smoothstep(0.8, 3.2, left + right));
    return vec3(0.015, 0.01, 0.03) + hue * (agreement * (0.12 + 0.6 * crest * crest * crest) + lamps);
})";

// Selene: a crescent moon, and scales of light on the two families of circles that pass through and around its horns.
constexpr const char* moonlight_glsl = R"(
vec3 scenery(vec2 z) {
    vec2 w = cmul(z - vec2(0.0, -0.5), cdir(0.45));
    vec2 ratio = off_zero(cdiv(w - vec2(0.55, 0.0), w + vec2(0.55, 0.0)));
    float around = 1.9 * log(dot(ratio, ratio)) + 0.15 * seconds, through = carg(ratio) * 12.0 / pi;
    float swell = fract(through + 0.5 * sqrt(1.0 - 3.9 * pow(off_whole(around), 2.0)) - 0.1 * seconds);
    float moon = clamp(min(0.55 - length(w), distance(w, vec2(0.0, -0.3)) - 0.6265) / pixel, 0.0, 1.0);
    vec3 water = vec3(0.008, 0.022, 0.06) + vec3(0.03, 0.15, 0.24) * swell * swell * swell * vignette(1.6 * w);
    return mix(water, vec3(0.12, 0.20, 0.28) * (0.6 + 0.6 * noise(9.0 * w)), moon) + 0.3 * stars(z, 11.0);
})";

// Prism Sentry: the three cube roots of 1 split the plane between them, by Newton's method.
constexpr const char* newton_glsl = R"(
vec3 scenery(vec2 z) {
    vec2 w = cmul(z - vec2(0.0, -0.5), 1.1 * cdir(0.06 * seconds));
    float effort = 0.0;
    for (int i = 0; i < 6; ++i) {
        vec2 next = (2.0 * w + cinverse(off_zero(cmul(w, w)))) / 3.0;
        effort += min(1.0, 2.0 * distance(next, w));
        w = clamp(next, -99.0, 99.0);
    }
    vec2 root = normalize(off_zero(w));
    vec3 hue = vec3(0.08, 0.17, 0.15) + vec3(0.01, 0.06, -0.09) * root.x + vec3(0.07, -0.07, 0.03) * root.y;
    float band = fract(1.5 * effort - 0.2 * seconds);
    return hue * (0.12 + 0.16 * effort + 0.22 * band * band) * vignette(z);
})";

// Tessella: panes of glass tile the hyperbolic plane, four pentagons to a corner, and slide along it.
constexpr const char* tiling_glsl = R"(
vec3 scenery(vec2 z) {
    vec2 w = (z - vec2(0.0, -0.1)) / 1.12, slide = 0.3 * cdir(0.12 * seconds);
    float rim = abs(1.0 - length(w));
    if (dot(w, w) > 1.0) w /= dot(w, w);
    w = cdiv(w - slide, vec2(1.0, 0.0) - cmul(vec2(slide.x, -slide.y), w));

    const vec2 mirror = vec2(-0.587785, 0.809017), centre = vec2(1.798907, 0.0);
    const float radius_squared = 2.236068;
    float depth = 0.0, flips = 1.0;
    for (int i = 0; i < 7; ++i) {
        for (int fold = 0; fold < 2; ++fold) {
            flips *= sign(w.y) * -sign(dot(vec2(w.x, abs(w.y)), mirror));
            w.y = abs(w.y);
            w -= 2.0 * max(0.0, dot(w, mirror)) * mirror;
        }
        float inversion = max(1.0, radius_squared / dot(w - centre, w - centre));
        depth += step(1.00001, inversion);
        w = centre + (w - centre) * inversion;
    }
    float lead = smoothstep(0.03, 0.0, distance(w, centre) - sqrt(radius_squared));
    vec3 glass = mix(vec3(0.22, 0.04, 0.15), vec3(0.05, 0.06, 0.20), mod(depth, 2.0)) * (0.3 + 0.1 * flips + 1.1 * length(w));
    return mix(vec3(0.03, 0.015, 0.05), glass + vec3(0.13, 0.08, 0.05) * lead, smoothstep(0.0, 0.16, rim)) * vignette(z);
})";

// Comet Herald: the orbits of comets, as parabolas about one focus. They are the lines of a grid, squared.
constexpr const char* parabolas_glsl = R"(
vec3 scenery(vec2 z) {
    vec2 w = cmul(z - vec2(0.0, -0.5), cdir(-1.2));
    float radius = length(w);
    vec2 root = sqrt(0.5 * max(vec2(radius + w.x, radius - w.x), 0.0)) * vec2(sign(w.y), 1.0);
    float lane = 15.0 * root.y, luck = hash(ivec2(lane, 3));
    float tail = fract(0.45 * root.x - (0.1 + 0.12 * luck) * seconds + 7.0 * luck);
    float comet = pow(tail, 6.0) * smoothstep(1.0, 0.985, tail) * smoothstep(0.5, 0.05, abs(fract(lane) - 0.5));
    float orbit = hairline(off_whole(lane) * sqrt(radius) / 7.5);
    return vec3(0.008, 0.014, 0.045) + vec3(0.07, 0.10, 0.30) * (0.45 * comet + 0.4 * orbit + 0.16 / (0.2 + radius)) + 0.3 * stars(z, 14.0);
})";

// Julia: the Mandelbrot set, black as an eclipse, with its escape times for a corona.
constexpr const char* mandelbrot_glsl = R"(
vec3 scenery(vec2 z) {
    vec2 c = cmul(z - vec2(0.0, -0.42), (1.5 + 0.08 * sin(0.2 * seconds)) * cdir(-0.5 * pi)) - vec2(0.45, 0.0), w = c;
    float steps = 0.0;
    for (int i = 0; i < 18; ++i) {
        bool bounded = dot(w, w) < 64.0;
        w = bounded ? cmul(w, w) + c : w;
        steps += float(bounded);
    }
    if (dot(w, w) < 64.0) return vec3(0.012, 0.006, 0.02);
    float dwell = steps - log2(log2(dot(w, w)) / 6.0), band = fract(dwell + 0.25 * seconds);
    vec3 hue = mix(vec3(0.10, 0.025, 0.13), vec3(0.36, 0.17, 0.04), smoothstep(2.5, 13.0, dwell));
    return hue * (0.35 + 0.035 * dwell + 0.35 * band * band) * smoothstep(18.0, 14.0, dwell);
})";

// The Extra stage: a flight over the plane, towards the Riemann sphere on its horizon.
constexpr const char* sphere_glsl = R"(
const float horizon = -0.3;
const vec3 lilac = vec3(0.30, 0.22, 0.55);

vec3 sky(vec2 z) {
    vec2 w = (z - vec2(0.0, horizon - 0.3)) / 0.5;
    float off = length(w) - 1.0;
    if (off > 0.0) return vec3(0.014, 0.01, 0.045) + lilac * (0.035 / (0.1 + off) + 1.2 * stars(z, 15.0));
    vec3 on = vec3(cmul(w, cdir(-0.35)), sqrt(max(0.0, 1.0 - dot(w, w))));
    on.yz = cmul(on.yz, cdir(0.45));
    float meridian = off_whole((carg(on.zx) + 0.1 * seconds) * 9.0 / pi) * length(on.xz);
    float lines = hairline(0.14 * min(meridian, off_whole(asin(clamp(on.y, -1.0, 1.0)) * 9.0 / pi)));
    return vec3(0.02, 0.015, 0.06) + lilac * (0.3 * lines + 0.3 * pow(dot(w, w), 4.0));
}

vec3 plane(vec2 z) {
    float near = z.y - horizon + 0.03;
    vec2 at = vec2(z.x * 3.0, 2.6) / near + vec2(0.0, 1.1 * seconds);
    float lines = max(hairline(off_whole(at.x) * near / length(vec2(3.0, at.x))), hairline(off_whole(at.y) * near * near / 2.6));
    float tile = hash(ivec2(floor(at)));
    vec3 ground = vec3(0.012, 0.014, 0.05) + vec3(0.02, 0.06, 0.11) * tile * tile * tile + 0.36 * lilac * lines;
    return mix(0.36 * lilac, ground, smoothstep(0.0, 0.4, near));
}

vec3 scenery(vec2 z) {
    return mix(z.y < horizon ? sky(z) : plane(z), 0.44 * lilac, exp(-11.0 * abs(z.y - horizon)));
})";

// Zeta: exp(1/z), which takes every value but one in any neighbourhood of her, however small.
constexpr const char* singularity_glsl = R"(
vec3 scenery(vec2 z) {
    vec2 w = off_zero(z - vec2(0.0, -0.58));
    float near = dot(w, w);
    vec2 power = 4.2 * cmul(cinverse(w), cdir(0.05 * seconds)) + vec2(0.22, 0.13) * seconds;
    vec2 cell = fract(power);
    float lines = hairline(min(off_whole(power.x), off_whole(power.y)) * near / 4.2);
    vec3 hue = vec3(0.13, 0.06, 0.24) + vec3(0.06, -0.02, -0.03) * cos(0.5 * pi * floor(power.y));
    vec3 figure = hue * (0.12 + 0.75 * cell.x * cell.x * cell.y) + vec3(0.17, 0.11, 0.05) * lines;
    return mix(vec3(0.10, 0.05, 0.19), figure, smoothstep(0.01, 0.14, near)) * vignette(0.7 * w) + 0.3 * stars(z, 12.0);
})";

using argand::BackdropAsset;

[[maybe_unused]] const argand::BackdropName backdrops[] = {
    add_asset("demo/lantern_ray", BackdropAsset{interference_glsl}),
    add_asset("demo/selene", BackdropAsset{moonlight_glsl}),
    add_asset("demo/prism_sentry", BackdropAsset{newton_glsl}),
    add_asset("demo/tessella", BackdropAsset{tiling_glsl}),
    add_asset("demo/comet_herald", BackdropAsset{parabolas_glsl}),
    add_asset("demo/julia", BackdropAsset{mandelbrot_glsl}),
    add_asset("demo/sphere", BackdropAsset{sphere_glsl}),
    add_asset("demo/zeta", BackdropAsset{singularity_glsl}),
};

}  // namespace
}  // namespace demo_art
