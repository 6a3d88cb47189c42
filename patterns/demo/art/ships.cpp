// The two ships that are not the stock one, and their weapons. Like the stock shots, these are open strokes of light.
#include "figure.hpp"

namespace demo_art {
namespace {

// A needle between two rails: the bars of a modulus.
void paint_modulus(Painter& p) {
    p.plate(flanks("M2 2 L-6 11 L-13 11 L-9 2 Z"), {slate, -14, steel, 0});
    p.plate(flanks("M19 9 L8 12.6 L-12 13 L-18 15 L-15 8.4 L8 8 Z"), {deep, -18, ink(0.95, 0.15), 6});
    p.stroke(flanks("M-10 10.4 H9"), 0.9, pearl);
    p.plate(placed(rounded_box(4, 3, 1), -14), {night, -18, steel, -10});
    p.plate("M20 0 L3 -4.2 L-9 -5 L-13 0 L-9 5 L3 4.2 Z", {steel, -14, white, 6});
    p.plate("M9 0 L0 -2.2 L-4 0 L0 2.2 Z", {ink(0.2, 0, 0.4), -3, ink(0, 0.3, 0.8), 6});
}

// A pod in a crescent: the arc that marks an angle.
void paint_argument(Painter& p) {
    p.plate(flanks("M-2 0 L5 11 L1 12 L-7 0 Z"), steel);
    p.plate("M13 -11 Q3 -20 -7 -14 Q-15 -8 -15 0 Q-15 8 -7 14 Q3 20 13 11 Q2 14 -4 8 Q-10 0 -4 -8 Q2 -14 13 -11",
            {deep, -16, ink(0.85, 0.3), 6});
    p.stroke(flanks("M-12 3 Q-9 13 2 14.4"), 0.9, pearl);
    p.plate("M15 0 Q9 -6 0 -6 Q-8 -5 -11 0 Q-8 5 0 6 Q9 6 15 0", {steel, -12, white, 4});
    p.plate(ellipse(4.4, 3, 3), {ink(0.1, 0, 0.5), -1, ink(0, 0.3, 0.8), 7});
}

void paint_rails(Painter& p) {
    p.stroke(flanks("M-22 2.6 H-14 M-10 2.6 H2 M6 2.6 H22"), 1.6, {light(tint, 0.15), -22, light(ink(1, 0.25), 1), 22});
}

void paint_arcs(Painter& p) {
    p.stroke("M3 -8 Q11 0 3 8 M-2 -5.6 Q3.6 0 -2 5.6 M-6.6 -3 Q-3.6 0 -6.6 3", 1.6,
             {light(tint, 0.2), -8, light(ink(1, 0.2), 1), 6});
}

void paint_bar(Painter& p) {
    p.glow(0, 8, light(tint, 0.6));
    p.plate("M-2.6 -3 L0 -8 L2.6 -3 V5 L0 7 L-2.6 5 Z", {pearl, {0, -6}, steel, {0, 8}});
    p.stroke("M0 -3 V4", 1.2, tint);
}

// Stretched along the whole of a bomb's column.
void paint_column(Painter& p) {
    p.flood([](cmplx at) {
        const double across = std::min(std::abs(at.imag()) / 16, 1.0),
                     ends = std::clamp((32 - std::abs(at.real())) / 3, 0.0, 1.0);
        return light(ink(1, 0.6 * (1 - across)), 0.6 * (1 - across * across) * ends);
    });
    p.stroke(flanks("M-29 14 H29"), 0.5, light(pale, 0.9));
}

void paint_moon(Painter& p) {
    p.glow(0, 30, light(tint, 0.55));
    p.stroke(circle(27), 0.8, light(pale, 0.7));
    p.stroke(around(12, "M24 0 H30"), 0.6, light(pale, 0.7));
    p.fill(leaf({0, -20}, {0, 20}, 10, 15), light(pale, 0.8));
}

[[maybe_unused]] const SpriteName ship_sprites[] = {
    add_asset("demo/modulus",
              SpriteAsset{.size = {40, 32}, .paint = paint_modulus, .thrusters = {{-24, 0}, {-22, -11}, {-22, 11}}}),
    add_asset("demo/argument", SpriteAsset{.size = {32, 34}, .paint = paint_argument, .thrusters = {{-21, 0}}}),
    add_asset("demo/rails", SpriteAsset{.size = {46, 8}, .paint = paint_rails}),
    add_asset("demo/arcs", SpriteAsset{.size = {16, 18}, .paint = paint_arcs}),
    add_asset("demo/bar", SpriteAsset{.size = {14, 16}, .paint = paint_bar}),
    add_asset("demo/column", SpriteAsset{.size = {64, 32}, .paint = paint_column}),
    add_asset("demo/moon", SpriteAsset{.size = {60, 60}, .paint = paint_moon, .idle = IdleMotion::whirl}),
};

}  // namespace
}  // namespace demo_art
