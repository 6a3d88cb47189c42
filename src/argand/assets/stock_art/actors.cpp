#include "argand/assets/sprite.hpp"

namespace argand::art {
namespace {

using namespace inks;

void paint_eye(Painter& p, cmplx at, double radius) {
    p.plate(circle(radius, at), radial(ink(0, 0.5, 0.6), ink(0, 0, 0.75), radius, at));
    p.fill(ellipse(radius * 0.62, radius * 0.28, at), night);
    p.fill(circle(radius * 0.2, at + radius * cmplx{-0.35, -0.4}), white);
}

void paint_block(Painter& p) {
    p.plate(rounded_box(19.5, 19.5, 1.5), {ink(0.9, 0.1), {0, -20}, ink(0.6), {0, 20}});
    p.fill(rounded_box(15, 15, 0.6), deep);
    p.stroke("M-15 -7.5 H15 M-15 0 H15 M-15 7.5 H15", 0.5, night);
    p.stroke("M-13 -13 13 13 M-13 13 13 -13", 5, night);
    p.stroke("M-13 -13 13 13 M-13 13 13 -13", 4, ink(0.75, 0.05));
    p.stroke(rounded_box(15, 15, 0.6), 0.8, night);
    p.fill(around(4, circle(1, {17.2, 17.2})), pearl);
}

// Stretched to four times this depth, and to any length.
void paint_ground(Painter& p) {
    p.fill("M-1 -125 H1 V125 H-1 Z", {ink(0.3, 0.02), {0, -125}, ink(0.04, 0.02), {0, -112}});
    p.fill("M-1 -125 H1 V-124.5 H-1 Z", ink(0.7, 0.25));
    for (const double depth : {2.0, 5.0, 10.0}) p.stroke(placed("M-1 -125 H1", depth * I), 0.25, light(tint, 0.07));
}

void paint_cannon(Painter& p) {
    const Brush barrel{ink(0.25, 0.6), {0, -6}, slate, {0, 6}};
    p.plate(circle(2.6, -18.6), accent);
    p.plate("M19 -4.4 L-9 -7.6 Q-17 -7.6 -17 0 Q-17 7.6 -9 7.6 L19 4.4 Z", barrel);
    p.plate(placed(rounded_box(1.8, 6.2, 1), 19.6), accent);
    p.plate(placed(rounded_box(1, 6.2, 0.6), 13), accent);
    p.stroke(circle(9.8), 4, night);
    p.stroke(around(8, "M0 0 H9"), 2.2, night);
    p.stroke(around(8, "M0 0 H9"), 1.2, pale);
    p.stroke(circle(9.8), 2.8, tint);
    p.plate(circle(2.8), accent);
}

void paint_familiar(Painter& p) {
    p.glow(0, 16, light(tint, 0.7));
    p.stroke(circle(11.6), 0.8, pale);
    p.stroke(around(2, polygon(3, 11.6)), 0.7, tint);
    p.plate(around(6, "M14 0 L11.6 -1.6 L9.4 0 L11.6 1.6 Z"), accent);
    p.plate(polygon(6, 5.4), radial(pale, deep, 6));
    p.fill(star(4, 4, 1.1), white);
}

void paint_drone(Painter& p) {
    p.glow(-10, 6, light(accent, 0.9));
    p.plate(flanks("M-3 4 L-12.6 5 L-8 8.6 Z"), slate);
    p.plate(flanks("M13.4 6.4 Q7 13.6 -2 13.4 L-9 12 Q-3 9 -4 3.4 L2 4 Q4 9 13.4 6.4"), {deep, -8, ink(0.9, 0.2), 6});
    p.stroke(flanks("M8 9.2 Q3 11.6 -3 11"), 0.7, pearl);
    p.plate("M10 0 Q7 -6.4 -1 -6.4 L-9.6 -2.6 V2.6 L-1 6.4 Q7 6.4 10 0", {slate, -10, pearl, 6});
    paint_eye(p, 1.6, 3.8);
}

void paint_moth(Painter& p) {
    p.plate(flanks("M-1 1.6 Q0 13 -8 13.6 Q-11 13 -17.4 15 Q-13 11 -13 8 Q-11 2 -1 1.6"), radial(night, ink(0.85), 15));
    p.plate(flanks("M-2 1.6 Q-4 12 3 16 Q8 18 13.6 17.4 Q13 6 4 1.6 Z"), radial(deep, ink(0.9, 0.25), 19));
    p.stroke(flanks("M1 3 Q0 9 2 14 M3 3 Q9 8 12 16 M-3 3 Q-8 7 -12 12"), 0.45, night * 0.6F);
    p.plate(flanks(circle(2.5, {5.4, 11.4})), accent);
    p.fill(flanks(circle(1.2, {5.4, 11.4})), night);
    p.fill(flanks(circle(1.3, {-6.4, 9.6})), pearl);
    p.stroke(flanks("M9 0.8 Q14 1.4 16.6 5.4 M12.4 1.8 14.4 0.8 M14.4 3 16.6 2.4"), 0.7, accent);
    p.plate(ellipse(7.4, 2.8, -4.6), {steel, -12, pearl, 0});
    p.stroke("M-8.6 -2 V2 M-5.8 -2.5 V2.5 M-3 -2.5 V2.5", 0.6, deep);
    p.plate(placed(star(9, 4.8, 3.6), 3), pearl);
    p.plate(circle(2.9, 7.6), pearl);
    p.fill(flanks(ellipse(1.3, 0.9, {8.4, 1.5})), night);
}

void paint_carrier(Painter& p) {
    for (const double side : {-12.0, 12.0}) p.glow({-22, side}, 8, light(accent, 1));
    p.plate(flanks(placed(rounded_box(6, 3.2, 1.4), {-15, 12})), {night, -24, steel, -12});
    p.plate(flanks("M4 16.6 H21 V18.6 H4 Z"), steel);
    p.plate(flanks("M15 5 Q8 12 9 20 L13 27.4 Q-6 27 -17 20 Q-10 15 -13 5 Z"), {deep, -16, ink(0.9, 0.12), 10});
    p.plate(flanks("M4 13 Q3 19 6.6 24 Q-3 23.4 -10 19 Q-6.6 16 -7.4 13 Z"), {slate, -10, steel, 6});
    p.stroke(flanks("M-5 16 H1 M-5 18.4 H1"), 0.9, accent);
    p.plate(flanks("M27.4 3.4 Q22 10 10 9.6 L12 3 Z"), {steel, 10, pearl, 26});
    p.plate("M20 0 Q16 -10 2 -10 L-14 -8 L-20 -3 L-27.4 0 L-20 3 L-14 8 L2 10 Q16 10 20 0", {slate, -26, pearl, 10});
    p.plate("M-6 -5 L-15 -3.4 L-20 0 L-15 3.4 L-6 5 Q-8 0 -6 -5", {deep, -20, tint, -6});
    p.plate(placed(polygon(8, 8.2), 4, 1, 22.5), deep);
    paint_eye(p, 4, 5.4);
}

[[maybe_unused]] const SpriteName actor_sprites[] = {
    add_asset("block", SpriteAsset{.size = {40, 40}, .paint = paint_block, .margin = 1, .rim_when_dark = true}),
    add_asset("ground", SpriteAsset{.size = {1, 250}, .paint = paint_ground, .margin = 0, .rim_when_dark = true}),
    add_asset("cannon", SpriteAsset{.size = {44, 24}, .paint = paint_cannon}),
    add_asset("familiar", SpriteAsset{.size = {28, 28}, .paint = paint_familiar, .idle = IdleMotion::whirl}),
    add_asset("drone", SpriteAsset{.size = {28, 28}, .paint = paint_drone, .upright_heading = I}),
    add_asset("moth",
              SpriteAsset{.size = {36, 36}, .paint = paint_moth, .idle = IdleMotion::flutter, .upright_heading = I}),
    add_asset("carrier", SpriteAsset{.size = {56, 56}, .paint = paint_carrier, .upright_heading = I}),
};

}  // namespace
}  // namespace argand::art
