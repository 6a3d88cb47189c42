// The portraits of the three pilots, each in four moods.
#include "figure.hpp"

namespace demo_art {
namespace {

// A bob, goggles on her forehead, a flying jacket, and a scarf in the wind.
void paint_iota(Painter& p, const Mood& mood) {
    const Brush hair{ink(0.75, 0.1), {0, -52}, ink(0.4, 0.02), {0, -4}}, scarf{gold, {0, 4}, ink(0, 0, 0.7), {0, 30}};
    paint_nimbus(p, 4);
    paint_shape(p, "M-10 12 Q-30 -2 -42 4 Q-50 8 -59 0 L-55 11 L-59 20 Q-46 22 -38 15 Q-26 10 -10 20 Z", scarf);
    paint_shape(p, "M-24 -36 Q-32 -10 -25 3 L-21 -1 L-17 6 L-12 2 H12 L17 6 L21 -1 L25 3 Q32 -10 24 -36 Z", deep);
    paint_bust(p, {pearl, {0, 16}, steel, {0, 90}});
    paint_shape(p, "M-10 18 H10 L8 78.6 Q0 79.4 -8 78.6 Z", {deep, {0, 20}, night, {0, 80}});
    p.stroke("M0 24 V78", 0.8, gold);
    paint_shape(p, sides("M9 13 L22 16 L20 27 L23 31 L9 52 Z"), {tint, {0, 12}, deep, {0, 60}});
    p.plate(sides("M24 14.6 Q34 16 36.4 31 L28 30 Q28 21 24 14.6"), tint);
    p.plate(circle(5.4, {16.4, 58}), tint);
    p.stroke("M16.8 57 L15.8 61.4 M17.4 54.6 17.4 54.7", 1.4, white);
    paint_shape(p, "M-10 5 Q0 11 10 5 Q15 10 14 15 Q0 29 -14 15 Q-15 10 -10 5", scarf);
    p.stroke("M-11 10 Q-2 18 11 10 M-6 18 Q4 19 12 13", 0.55, ink(0, 0, 0.45));
    paint_face(p, mood, ink(0.9, 0.25));
    paint_hair(p, hair, {-4, -56},
               {{{-19, 2}, 9, -12},
                {{19, 2}, 9, 14},
                {{-18, -22}, 10, -5},
                {{19, -21}, 11, 7},
                {{-8, -26}, 10, -3},
                {{10, -26}, 11, 4},
                {{1, -22}, 9, -1}},
               mood);
    paint_shape(p, "M-25.4 -38 Q0 -54 25.4 -38 L24.4 -44 Q0 -60 -24.4 -44 Z", night);
    p.plate(sides(placed(rounded_box(9, 6, 4.4), {10.4, -49}, 1, 10)), gold);
    p.plate(sides(placed(rounded_box(6.8, 4, 3), {10.4, -49}, 1, 10)), {deep, {0, -54}, pale, {0, -44}});
    p.stroke("M-14 -46 L-10.4 -52 M7 -47 L10.6 -52", 1.1, light(white, 0.6));
}

// A wild ponytail, a headband, and a dark racing suit with two bars on it.
void paint_rho(Painter& p, const Mood& mood) {
    const Brush hair{ink(0.95, 0.1), {0, -56}, ink(0.5, 0, 0.06), {0, 30}};
    paint_nimbus(p, 2);
    for (const Lock& lock :
         {Lock{{36, 30}, 16, 17}, {{54, 12}, 16, 16}, {{58, -18}, 14, 15}, {{56, -46}, 11, 11}, {{42, -72}, 7, 5}})
        paint_shape(p, leaf({12, -58}, lock.tip, lock.width, lock.bend), hair);
    paint_shape(p, "M-23 -36 L-25 -8 L-18 -10 L-16 2 L-8 -2 H8 L16 2 L18 -10 L25 -8 L23 -36 Z", deep);
    paint_bust(p, {slate, {0, 12}, night, {0, 70}});
    p.fill(sides("M11 20 H16 V77 L11 78 Z"), {tint, {0, 20}, deep, {0, 90}});
    paint_shape(p, sides("M0 24 L7 3 L15 1 L18 15 L7 30 Z"), {pearl, {0, 0}, steel, {0, 34}});
    p.stroke("M0 25 V78", 1, steel);
    p.plate(placed(rounded_box(1.6, 3.4, 1), {0, 30}), gold);
    p.plate(sides("M23 21 L42 26 L43 39 L29 34 Z"), deep);
    p.plate(sides("M20 13 L36 15 L46 27 L27 26 Z"), {ink(0.9, 0.2), {0, 12}, ink(0.6), {0, 28}});
    paint_face(p, {mood.lids + 0.6, mood.brows + 0.8, mood.mouth, mood.laughing}, gold);
    p.plate(placed(rounded_box(3.2, 1.3, 0.6), {-11.6, -9.6}, 1, 18), pearl);
    paint_hair(p, hair, {6, -56},
               {{{-25, -6}, 9, -11},
                {{22, -5}, 8, 9},
                {{-31, -28}, 9, -7},
                {{28, -27}, 9, 5},
                {{-19, -23}, 10, -5},
                {{15, -28}, 9, 3},
                {{-9, -27}, 9, -3},
                {{-1, -19}, 8, 1}},
               mood);
    p.plate(placed(rounded_box(6, 2.4, 1.2), {16, -56}, 1, 36), gold);
}

// Two buns with rings, long loose locks, round glasses, and a cape.
void paint_theta(Painter& p, const Mood& mood) {
    const Brush hair{ink(0.5, 0.5), {0, -56}, ink(0.7, 0.06), {0, 40}};
    paint_nimbus(p, 36);
    for (const Lock& lock : {Lock{{34, 46}, 15, 13}, {{50, 26}, 13, -5}})
        paint_shape(p, sides(leaf({24, -48}, lock.tip, lock.width, lock.bend)), hair);
    paint_shape(p, "M-24 -36 Q-28 -6 -18 8 H18 Q28 -6 24 -36 Z", deep);
    paint_shape(p, sides(circle(11, {23, -53})), hair);
    p.stroke(sides("M16 -58 Q28 -65 31 -52 M20 -56 Q27 -58 27 -49"), 0.55, deep);
    p.stroke(sides(placed(ellipse(15, 4.4), {24, -54}, 1, 42)), 1.2, gold);
    paint_bust(p, {deep, {0, 30}, night, {0, 84}});
    p.plate(circle(1.6, {0, 56}), gold);
    p.plate(circle(1.6, {0, 67}), gold);
    paint_shape(p, sides("M0 20 L8 9 L26 14.6 Q38 18 43 50 Q34 58 27 52 Q18 58 9 49 Z"),
                {pearl, {0, 14}, pale, {0, 66}});
    p.stroke(sides("M41.6 46 Q34 53 27 47.4 Q18 53 9 44"), 1.3, tint);
    paint_shape(p, sides("M0 19 L7 7 Q17 11 16 18 Q9 26 0 19"), white);
    paint_shape(p, sides("M0 23 L12 20 L11 32 Z M0 23 L8 42 L2 40 Z"), ink(0.7));
    p.plate(circle(3.6, {0, 24}), gold);
    paint_face(p, {mood.lids, mood.brows - 0.8, mood.mouth, mood.laughing}, ink(0.85, 0.1));
    p.stroke(sides(circle(7.8, {10.4, -17.6})), 0.7, ink(0, 0, 0.62));
    p.stroke("M-2.7 -19 Q0 -20.6 2.7 -19", 0.7, ink(0, 0, 0.62));
    paint_hair(p, hair, {0, -57},
               {{{-18, 12}, 8, -13},
                {{18, 12}, 8, 13},
                {{-19, -24}, 11, -6},
                {{19, -24}, 11, 6},
                {{-8, -27}, 11, -4},
                {{8, -27}, 11, 4},
                {{0, -26}, 9, 0}},
               mood);
    paint_shape(p, leaf({0, -57}, {9, -72}, 3, 5), hair);
}

[[maybe_unused]] const SpriteName pilot_portraits[] = {
    add_asset("demo/iota/calm", portrait(paint_iota, calm)),
    add_asset("demo/iota/glad", portrait(paint_iota, glad)),
    add_asset("demo/iota/stern", portrait(paint_iota, stern)),
    add_asset("demo/iota/startled", portrait(paint_iota, startled)),
    add_asset("demo/rho/calm", portrait(paint_rho, calm)),
    add_asset("demo/rho/glad", portrait(paint_rho, glad)),
    add_asset("demo/rho/stern", portrait(paint_rho, stern)),
    add_asset("demo/rho/startled", portrait(paint_rho, startled)),
    add_asset("demo/theta/calm", portrait(paint_theta, calm)),
    add_asset("demo/theta/glad", portrait(paint_theta, glad)),
    add_asset("demo/theta/stern", portrait(paint_theta, stern)),
    add_asset("demo/theta/startled", portrait(paint_theta, startled)),
};

}  // namespace
}  // namespace demo_art
