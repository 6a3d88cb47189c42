// The portraits of the three mid-bosses, and the enemies of the Extra stage.
#include "figure.hpp"

namespace demo_art {
namespace {

void paint_lens(Painter& p, cmplx at, double radius) {
    p.plate(circle(1.25 * radius, at), night);
    p.plate(circle(radius, at), radial(ink(0, 0.6, 0.4), ink(0, 0, 0.75), radius, at));
    p.fill(ellipse(radius * 0.26, radius * 0.66, at), night);
    p.fill(circle(radius * 0.18, at + radius * cmplx(-0.38, -0.4)), white);
}

void paint_lantern(Painter& p, cmplx at) {
    p.glow(at, 18, light(accent, 0.8));
    p.stroke(placed("M0 -26 V16", at), 0.6, steel);
    p.plate(placed(rounded_box(3.4, 10, 1), at), night);
    p.plate(ellipse(7.4, 8, at), radial(white, accent, 8, at));
    p.stroke(ellipse(3.4, 8, at), 0.5, deep);
}

void paint_lantern_ray(Painter& p) {
    paint_nimbus(p, 12);
    p.plate(leaf({0, 10}, {10, 79}, 5, -7), {pearl, {0, 10}, deep, {0, 80}});
    for (const cmplx at : {cmplx(-48, 22), {48, 22}, {-25, 42}, {27, 42}}) paint_lantern(p, at);
    p.plate(sides("M8 -44 Q34 -44 59 -2 Q40 -8 30 8 Q22 22 6 24 Z"), radial(deep, ink(0.9, 0.15), 58, {0, -10}));
    p.plate(sides("M16 -34 Q32 -32 46 -12 Q34 -14 26 2 Q22 9 16 11 Z"), {slate, {16, 0}, steel, {50, -10}});
    p.stroke(sides("M22 -22 H31 M22 -16 H35 M22 -10 H29"), 1.6, gold);
    p.plate(sides(leaf({13, -34}, {9, -70}, 9, -5)), {steel, {0, -36}, pearl, {0, -64}});
    p.plate("M0 -46 Q19 -44 19 -16 Q17 14 0 36 Q-17 14 -19 -16 Q-19 -44 0 -46", {pearl, {0, -34}, slate, {0, 40}});
    p.plate("M0 2 L8 6 L0 26 L-8 6 Z", tint);
    paint_lens(p, {0, -20}, 11);
}

void paint_prism_sentry(Painter& p) {
    paint_nimbus(p, 3);
    p.stroke("M-59 6 L-16 -14", 2.6, white);
    for (int ray = 0; ray < 5; ++ray) {
        const double share = ray / 4.0;
        p.fill(placed("M0 0 L42 -2.6 V2.6 Z", {16, -16}, 1, 9.0 * ray - 20), ink(share, 0.15, 1 - share) * 0.9F);
    }
    p.plate(sides("M24 34 L44 30 L50 52 L38 70 L37 48 Z"), {pearl, {0, 28}, deep, {0, 70}});
    p.plate("M-30 30 H30 L0 79 Z", {ink(0.8, 0.1), {0, 30}, night, {0, 80}});
    p.fill("M0 30 H30 L0 79 Z", night * 0.5F);
    p.plate("M0 -72 L46 22 H-46 Z", {pearl, {0, -60}, steel, {0, 26}});
    p.plate("M0 -54 L33 14 H-33 Z", {ink(0.9, 0.2), {0, -50}, deep, {0, 16}});
    p.fill("M0 -54 L33 14 L0 -8 Z", light(white, 0.2));
    p.fill("M-33 14 H33 L0 -8 Z", night * 0.5F);
    paint_lens(p, {0, -9}, 11);
}

void paint_comet_herald(Painter& p) {
    const cmplx head(-10, 30);
    paint_nimbus(p, 8);
    for (const cmplx tip : {cmplx(-24, -62), {58, -30}, {2, -78}, {56, -62}, {34, -79}})
        p.fill(leaf(head + cmplx(-6, 14), tip, 26, 7), {ink(0.7, 0.3), head, tint * 0.25F, tip});
    for (const cmplx at : {cmplx(14, -40), {38, -24}, {-8, -30}, {34, -56}, {46, 14}})
        p.plate(placed(star(5, 5, 2.2), at, 1, -18), gold);
    p.plate(placed(star(8, 44, 24), head, 1, 22.5), radial(night, ink(0.9, 0.1), 44, head));
    p.plate(placed(star(4, 49, 22), head), radial(slate, pearl, 40, head));
    p.plate(placed(polygon(8, 23), head, 1, 22.5), deep);
    p.stroke(circle(19, head), 1, gold);
    paint_lens(p, head, 12);
}

void paint_kite(Painter& p) {
    p.stroke("M-6 0 Q-10 -3 -12 0 Q-14 3 -16 0", 0.9, accent);
    p.plate(flanks("M15 0 L-3 13.4 L-11 12 L-5 6 L-8 0 Z"), {deep, -10, ink(0.9, 0.2), 8});
    p.plate(flanks("M9 3 L-3 13.4 L-1 5 Z"), pearl);
    p.plate("M16 0 L1 -4.6 L-7 0 L1 4.6 Z", {slate, -8, pearl, 8});
    p.plate(circle(2.3, 2), accent);
}

void paint_zero(Painter& p) {
    p.plate(around(4, "M15 0 L9 -4.6 V4.6 Z"), pearl);
    p.plate(placed(polygon(8, 11.6), 0, 1, 22.5), radial(night, ink(0.9, 0.15), 12));
    p.stroke(around(8, "M7 2.9 L10.4 4.3"), 0.6, night);
    p.plate(circle(6.4), steel);
    p.fill(circle(4.8), night);
    p.stroke(circle(2.8), 1.1, accent);
}

void paint_pole(Painter& p) {
    p.glow(0, 32, light(tint, 0.5));
    p.plate(placed(around(4, "M31 0 L16 -8 L6 0 L16 8 Z"), 0, 1, 45), radial(night, ink(0.9, 0.2), 28));
    p.stroke(circle(18), 3.6, night);
    p.stroke(circle(18), 2.4, gold);
    p.plate(around(4, "M31.4 0 L12 -5.4 L8 0 L12 5.4 Z"), radial(slate, pearl, 26));
    p.plate(placed(polygon(8, 12.4), 0, 1, 22.5), deep);
    paint_lens(p, 0, 6.6);
}

void paint_gust(Painter& p) { p.fill("M-28 0 L22 -0.7 L28 0 L22 0.7 Z", {light(pale, 0), -28, light(pale, 0.8), 24}); }

void paint_cut(Painter& p) {
    for (int x = -28; x < 28; x += 2) p.fill(placed("M0 -0.7 H1.2 V0.7 H0 Z", x), light(pale, 0.5));
}

[[maybe_unused]] const SpriteName machine_sprites[] = {
    add_asset("demo/lantern_ray", portrait(paint_lantern_ray)),
    add_asset("demo/prism_sentry", portrait(paint_prism_sentry)),
    add_asset("demo/comet_herald", portrait(paint_comet_herald)),
    add_asset("demo/kite", SpriteAsset{.size = {32, 28}, .paint = paint_kite}),
    add_asset("demo/zero", SpriteAsset{.size = {30, 30}, .paint = paint_zero, .idle = IdleMotion::whirl}),
    add_asset("demo/pole", SpriteAsset{.size = {64, 64}, .paint = paint_pole, .idle = IdleMotion::hover}),
    add_asset("demo/cut", SpriteAsset{.size = {56, 4}, .paint = paint_cut}),
    add_asset("demo/gust", SpriteAsset{.size = {56, 4}, .paint = paint_gust}),
};

}  // namespace
}  // namespace demo_art
