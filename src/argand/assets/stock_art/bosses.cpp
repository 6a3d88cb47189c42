#include "argand/assets/sprite.hpp"

namespace argand::art {
namespace {

using namespace inks;

constexpr Ink skin = ink(0, 0.76, 0.24);
constexpr Ink gold = ink(0, 0.1, 0.9);
constexpr cmplx head{0, -14};

void paint_face(Painter& p, Ink iris) {
    p.plate("M-6.4 -16 Q-6.4 -21 0 -21 Q6.4 -21 6.4 -16 Q6.8 -8.6 0 -7.2 Q-6.8 -8.6 -6.4 -16", skin);
    p.fill(sides(ellipse(1.25, 1.75, {3, -12.7})), {night, {0, -14.2}, iris, {0, -11.6}});
    p.stroke(sides("M1.6 -14 Q3 -15 4.8 -13.9"), 0.65, night);
    for (const double x : {-3.4, 2.6}) p.fill(circle(0.45, {x, -13.3}), white);
    p.stroke("M-0.7 -9.5 Q0 -9 0.7 -9.5", 0.35, deep);
}

void paint_fringe(Painter& p, const Brush& hair) {
    p.plate(
        "M0 -23.4 Q8.6 -23.4 8.2 -14 Q8.4 -8 6.2 -4.6 Q5.4 -11 5.6 -16.6 L4 -15.4 L2.4 -18 L0 -14.6 L-2.4 -18 "
        "L-4 -15.4 L-5.6 -16.6 Q-5.4 -11 -6.2 -4.6 Q-8.4 -8 -8.2 -14 Q-8.6 -23.4 0 -23.4",
        hair);
    p.stroke("M-5 -20 Q0 -22.4 5 -20", 0.7, light(white, 0.3));
}

void paint_feet(Painter& p) { p.plate(sides("M0.9 20 H4 L3.4 28 Q2.2 31 1.2 28 Z"), {pearl, {0, 23}, deep, {0, 29}}); }

void paint_moon_moth(Painter& p) {
    p.glow(head, 22, light(tint, 0.5));
    p.plate(sides("M2 -1 Q20 -3 26 6 Q29 14 21 19 Q18 26 23 35.4 Q13 29 13 21 Q4 16 2 -1"),
            radial(night, ink(0.8, 0.2), 30));
    p.plate(sides("M2 -5 Q12 -26 35.4 -27 Q36 -16 31 -10 Q30 1 19 2 Q8 2 2 -5"), radial(deep, ink(0.7, 0.4), 36));
    p.stroke(sides("M6 -6 Q18 -20 33 -25 M6 -5 Q20 -8 30 -10 M6 -4 Q14 -1 22 0 M6 1 Q16 8 18 24"), 0.45, night * 0.5F);
    p.stroke(sides("M8 -14 Q18 -25.6 34.6 -26.2"), 1, gold);
    p.plate(sides(circle(4, {24, -14.6})), night);
    p.fill(sides("M24 -17.8 Q27.4 -17.4 27.2 -14.4 Q27 -11.4 24 -11.4 Q27 -14.6 24 -17.8"), gold);
    p.plate(sides(circle(2.3, {20, 9})), gold);
    p.plate("M-8 -16 Q-12 -4 -10 4 L0 0 L10 4 Q12 -4 8 -16 Z", steel);
    paint_feet(p);
    p.plate("M-3.6 -6 H3.6 Q4 6 12 21 Q9 20 7.6 24 Q4 22 0 26 Q-4 22 -7.6 24 Q-9 20 -12 21 Q-4 6 -3.6 -6",
            {pearl, {0, 4}, ink(0.7, 0.2), {0, 26}});
    p.stroke(sides("M1.6 6 Q2.4 15 4 22"), 0.45, deep * 0.6F);
    p.plate(sides("M4 -5.6 Q9 -1 10.6 12 Q5 11 1.2 4.6 L1.4 1.6 L4 1 Z"), {ink(0.8, 0.1), {0, -4}, deep, {0, 12}});
    p.plate(circle(2.6, {0, 2.6}), radial(white, gold, 2.8, {0, 2.6}));
    p.plate("M-7 -7.4 H7 L8 -4.6 L5 -4.8 L4.4 -2.4 L2 -3.6 L0 -1.4 L-2 -3.6 L-4.4 -2.4 L-5 -4.8 L-8 -4.6 Z", pearl);
    p.plate(sides("M2 -22 Q2.4 -33 12.6 -35 Q11.6 -26 2 -22"), gold);
    p.stroke(sides("M2.6 -23 Q6 -30 11.4 -34"), 0.4, night);
    paint_face(p, tint);
    paint_fringe(p, {pearl, {0, -22}, pale, {0, -8}});
}

void paint_crystal(Painter& p, cmplx root, double size, double degrees) {
    p.plate(sides(placed("M0 0 L13 -3.4 L20 0 L13 3.4 Z", root, size, degrees)), radial(deep, ink(0.8, 0.3), 32));
    p.fill(sides(placed("M0 0 L13 -3.4 L20 0 Z", root, size, degrees)), light(white, 0.3));
}

void paint_geometer(Painter& p) {
    p.glow(0, 34, light(tint, 0.4));
    p.stroke(placed(around(2, polygon(3, 27)), 0, 1, 30), 0.6, gold * 0.7F);
    p.stroke(circle(27), 1, gold);
    paint_crystal(p, {9, -9}, 1.35, -42);
    paint_crystal(p, {10, -4}, 1.3, -10);
    paint_crystal(p, {11, 3}, 1.15, 22);
    paint_crystal(p, {11, 11}, 0.9, 52);
    p.plate("M-6 -7 H6 L16 25 L8 21 L0 24 L-8 21 L-16 25 Z", {night, {0, -4}, deep, {0, 26}});
    p.plate(sides("M6 -17 Q12 -12 10.4 -1 L8 -4 L6 -2 Z"), ink(0.6, 0.05));
    paint_feet(p);
    p.plate("M-3.6 -7 H3.6 L3.2 3 L10.4 18 L5.4 17.6 L0 23 L-5.4 17.6 L-10.4 18 L-3.2 3 Z", {pearl, 0, steel, {0, 26}});
    p.plate("M0 4 L4 14 L0 20.6 L-4 14 Z", {tint, {0, 4}, deep, {0, 22}});
    p.plate(sides(circle(1.6, {14.6, 2.6})), skin);
    p.plate(sides("M3.4 -6.6 L13.6 0 L11.4 8 L3.8 -0.6 Z"), {ink(0.85, 0.1), 0, deep, {0, 9}});
    p.stroke("M-3.2 3 H3.2", 1.2, gold);
    p.plate("M0 -6 L2 -3.2 L0 -0.4 L-2 -3.2 Z", gold);
    paint_face(p, accent);
    paint_fringe(p, {ink(0.5), {0, -22}, ink(0.85, 0.2), {0, -8}});
    p.plate("M-15 -18.4 L-6.4 -22.6 L-1.4 -33.4 L7.6 -36 L3.6 -31.4 L6.4 -22.6 L15 -18.4 Q0 -21 -15 -18.4",
            {deep, {0, -34}, slate, {0, -18}});
    p.stroke("M-5.6 -23.2 H5.8", 1.3, gold);
    p.plate(placed(star(4, 3, 1.2), {0, -23.6}), white);
}

void paint_wing(Painter& p, cmplx root, double size, double degrees) {
    const Brush plume = radial(ink(0.5, 0.1), pearl, 29, {0, -2});
    for (int feather = 3; feather >= 0; --feather) {
        const double length = size * (1 - 0.13 * feather);
        p.plate(sides(placed("M0 0 Q12 -6 28 -3 Q16 4 0 0", root, length, degrees + 10 * feather)), plume);
    }
}

void paint_seraph(Painter& p) {
    p.glow(head, 24, light(accent, 0.8));
    p.fill(placed(star(16, 22, 12.6), head), radial(ink(0, 0.5, 0.6), accent * 0.8F, 20, head));
    p.fill(circle(13, head), night);
    p.stroke(circle(13, head), 0.8, ink(0, 0.6, 0.4));
    paint_wing(p, {4, 4}, 1.05, 42);
    paint_wing(p, {5, -1}, 1.1, 0);
    paint_wing(p, {7, -5}, 1.25, -38);
    p.plate("M-8 -16 Q-9 -2 -13.6 12 Q-8 10 -6 6 H6 Q8 10 13.6 12 Q9 -2 8 -16 Z",
            {gold, {0, -14}, ink(0.5, 0, 0.4), {0, 12}});
    p.plate("M-4 -7 H4 L3.2 2 Q10 14 11 27 Q7 24 5 25 Q3 31 0 35.6 Q-3 31 -5 25 Q-7 24 -11 27 Q-10 14 -3.2 2 Z",
            {ink(0.75), {0, -2}, night, {0, 34}});
    p.plate("M0 3 Q5 16 0 30 Q-5 16 0 3", {pearl, {0, 4}, steel, {0, 30}});
    p.plate(sides("M4 -6.4 Q8 -3 9 9 Q4 7 0.6 0.6 L0.8 -2 L3.6 -1.4 Z"), {pearl, {0, -5}, steel, {0, 10}});
    p.glow({0, -1.4}, 8, light(accent, 0.8));
    p.plate(placed(star(4, 4.4, 1.4), {0, -1.4}), white);
    paint_face(p, tint);
    paint_fringe(p, {ink(0, 0.5, 0.5), {0, -22}, gold, {0, -8}});
    p.plate("M-5.6 -21.4 L-7 -27 L-3 -24.4 L0 -30 L3 -24.4 L7 -27 L5.6 -21.4 Q0 -23.4 -5.6 -21.4", ink(0.85, 0.1));
}

[[maybe_unused]] const SpriteName boss_sprites[] = {
    add_asset("boss_a", SpriteAsset{.size = {72, 72}, .paint = paint_moon_moth, .idle = IdleMotion::hover}),
    add_asset("boss_b", SpriteAsset{.size = {72, 72}, .paint = paint_geometer, .idle = IdleMotion::hover}),
    add_asset("boss_c", SpriteAsset{.size = {72, 72}, .paint = paint_seraph, .idle = IdleMotion::hover}),
};

}  // namespace
}  // namespace argand::art
