// The portraits of the four bosses, and Zeta as she is seen on the field.
#include "figure.hpp"

namespace demo_art {
namespace {

// A moon moth: wings with crescent eyes, feathered antennae and a ruff.
void paint_selene(Painter& p, const Mood& mood) {
    const Brush hair{pearl, {0, -44}, ink(0.55, 0.3), {0, 44}};
    paint_nimbus(p, 28);
    p.plate(sides("M10 26 Q48 14 55 38 Q57 52 48 58 Q48 68 56 78 Q38 72 34 58 Z"),
            radial(night, ink(0.8, 0.15), 70, {0, 26}));
    p.plate(sides("M10 22 Q22 -36 59 -46 Q61 -18 55 -4 Q56 22 34 26 Z"), radial(night, ink(0.7, 0.3), 84, {0, 22}));
    p.stroke(sides("M24 -14 Q36 -39 57.6 -44.4"), 1.6, gold);
    p.stroke(sides("M26 12 L57 -30 M28 16 L54 -3 M34 34 L52 44"), 0.5, night);
    p.plate(sides(circle(7, {45, -14})), night);
    p.fill(sides(leaf({45, -19.6}, {45, -8.4}, 2.8, 4)), gold);
    paint_shape(p, "M-24 -36 Q-30 0 -36 40 L-24 34 H24 L36 40 Q30 0 24 -36 Z",
                {steel, {0, -20}, ink(0.45, 0.2), {0, 30}});
    paint_bust(p, {ink(0.8, 0.1), {0, 20}, deep, {0, 76}});
    paint_shape(p, "M-14 22 H14 Q12 50 18 76.8 Q0 81 -18 76.8 Q-12 50 -14 22", {pearl, {0, 30}, pale, {0, 80}});
    for (const double x : {25.0, 19.0, 12.0, 5.0})
        paint_shape(p, sides(leaf({x * 0.35, 9 - x / 12}, {x * 1.35, 39 - x * 0.66}, 10, 1)),
                    {steel, {0, 2}, white, {0, 22}});
    p.plate(circle(5.4, {0, 44}), night);
    p.fill(leaf({-4, 42.4}, {4, 42.4}, 2.8, -4), gold);
    paint_face(p, mood, tint);
    paint_hair(p, hair, {0, -57},
               {{{-22, 36}, 10, -16},
                {{22, 36}, 10, 16},
                {{-20, -20}, 11, -6},
                {{20, -20}, 11, 6},
                {{-10, -26}, 10, -4},
                {{10, -26}, 10, 4},
                {{0, -22}, 10, 0}},
               mood);
    p.plate(sides(leaf({5, -53}, {30, -78}, 9, 5)), gold);
    p.stroke(sides("M5 -53 Q10 -72 30 -78 M9 -63 15 -63 M13 -68 20 -68 M18 -73 25 -73"), 0.5, ink(0, 0, 0.4));
}

// A geometer: a witch's hat, a monocle, and wings of cut glass.
void paint_tessella(Painter& p, const Mood& mood) {
    const Brush hair{ink(0.55, 0.02), {0, -46}, ink(0.85, 0.25), {0, 10}};
    paint_nimbus(p, 6);
    p.stroke(placed(around(2, polygon(3, 52)), {0, -22}, 1, 30), 0.6, gold * 0.7F);
    for (const double degrees : {-52.0, -24.0, 4.0, 36.0}) {
        const cmplx root(22, 20 + degrees / 4);
        const double size = degrees < -40 ? 2.6 : 1.9;
        p.plate(sides(placed("M0 0 L13 -3.4 L20 0 L13 3.4 Z", root, size, degrees)),
                radial(deep, ink(0.8, 0.3), 62, {0, 14}));
        p.fill(sides(placed("M0 0 L13 -3.4 L20 0 Z", root, size, degrees)), light(white, 0.3));
    }
    paint_shape(p, "M-24 -36 L-33 14 L-22 8 L-16 14 H16 L22 8 L33 14 L24 -36 Z", deep);
    paint_bust(p, {deep, {0, 14}, night, {0, 70}});
    paint_shape(p, "M-9 12 L0 22 L9 12 L15 77.4 Q0 80.4 -15 77.4 Z", {pearl, {0, 20}, steel, {0, 90}});
    p.plate(sides("M7 6 L14 4 L38 20 L22 28 L26 36 L11 56 Z"), {ink(0.9, 0.1), {0, 6}, deep, {0, 60}});
    p.plate("M0 22 L5.4 31 L0 40 L-5.4 31 Z", gold);
    p.plate("M0 50 L7 65 L0 77 L-7 65 Z", {tint, {0, 50}, deep, {0, 78}});
    paint_face(p, mood, gold);
    p.stroke(placed(polygon(6, 8.4), {10.4, -18}), 0.8, ink(0, 0, 0.7));
    paint_hair(p, hair, {2, -57},
               {{{-23, 10}, 10, -8},
                {{23, 10}, 10, 9},
                {{-18, -24}, 11, -4},
                {{19, -26}, 10, 4},
                {{-9, -26}, 11, -2},
                {{9, -29}, 11, 2},
                {{-1, -25}, 9, 0}},
               mood);
    p.plate("M-48 -34 L-22 -50 L-8 -74 L24 -79 L13 -69 L23 -52 L49 -44 Q0 -47 -48 -34",
            {deep, {0, -76}, night, {0, -38}});
    p.plate("M-22 -50 L-18.6 -56 L20 -57.4 L23 -52 Z", gold);
    p.plate(placed(star(4, 8, 2.8), {0, -54}), white);
}

// A seraph: six wings, a crown, and an eclipse for a halo.
void paint_julia(Painter& p, const Mood& mood) {
    const Brush hair{ink(0.4, 0.55), {0, -56}, ink(0.25, 0, 0.62), {0, 50}};
    p.fill(placed(star(20, 55, 41), {0, -24}), radial(white, accent * 0.6F, 56, {0, -24}));
    p.fill(circle(41, {0, -24}), pitch);
    p.stroke(circle(41, {0, -24}), 1.2, pearl);
    for (const cmplx tip : {cmplx(58, 52), {59, 2}, {59, -56}})
        for (const double feather : {3.0, 2.0, 1.0, 0.0})
            paint_shape(p, sides(leaf({18, 26}, tip + feather * cmplx(-1, 9 - tip.imag() / 14), 11, -2)),
                        radial(deep, pearl, 54, {0, 26}));
    paint_shape(p, "M-24 -36 Q-34 -4 -30 12 Q-28 26 -42 50 H42 Q28 26 30 12 Q34 -4 24 -36 Z", ink(0.2, 0, 0.4));
    paint_bust(p, {pearl, {0, 20}, steel, {0, 84}});
    paint_shape(p, "M-20 26 L0 36 L20 26 L17 77 Q0 81 -17 77 Z", {ink(0.6), {0, 26}, night, {0, 80}});
    p.plate(sides("M0 25 L8 9 L27 14 L38 24 L22 25 L0 37 Z"), gold);
    p.glow({0, 48}, 20, light(accent, 0.7));
    p.plate(placed(star(4, 11, 3), {0, 48}), white);
    paint_face(p, mood, accent);
    paint_hair(p, hair, {0, -55},
               {{{-23, 52}, 9, -19},
                {{23, 52}, 9, 19},
                {{-20, 2}, 8, -13},
                {{20, 2}, 8, 13},
                {{-21, -23}, 11, -4},
                {{21, -23}, 11, 4},
                {{-10, -28}, 9, -2},
                {{10, -28}, 9, 2},
                {{0, -24}, 5, 0}},
               mood);
    p.plate("M-17 -49 L-22 -67 L-10 -59 L0 -77 L10 -59 L22 -67 L17 -49 Q0 -55 -17 -49",
            {ink(0.6, 0.4), {0, -74}, gold, {0, -52}});
    p.plate(placed(polygon(4, 3.6), {0, -59}), night);
}

// The sign of infinity, as wide as twice `reach`.
Path infinity(cmplx centre, double reach) {
    return placed("M0 0 Q5 -6 8.4 -3.6 Q11.6 0 8.4 3.6 Q5 6 0 0 Q-5 -6 -8.4 -3.6 Q-11.6 0 -8.4 3.6 Q-5 6 0 0", centre,
                  reach / 10);
}

// The meridians and parallels of a globe.
void paint_globe(Painter& p, cmplx centre, double radius, double width) {
    for (const double share : {1.0, 0.72, 0.3})
        p.stroke(placed(ellipse(share * radius, radius), centre, 1, 20), width, gold * 0.8F);
    p.stroke(placed(ellipse(radius, 0.3 * radius), centre, 1, 20), width, gold * 0.8F);
}

// Hair as dark as the sky, with the lost stars in it; and infinity for a halo.
void paint_zeta(Painter& p, const Mood& mood) {
    const Brush hair{ink(0.2, 0.03), {0, -50}, ink(0.8, 0.12), {0, 64}};
    paint_nimbus(p, 0);
    paint_globe(p, {0, -22}, 52, 0.7);
    for (const Lock& lock : {Lock{{59, 34}, 17, -9}, {{57, 62}, 20, -6}, {{44, 76}, 22, 2}})
        paint_shape(p, sides(leaf({19, -48}, lock.tip, lock.width, lock.bend)), hair);
    paint_shape(p, "M-24 -36 L-28 30 H28 L24 -36 Z", night);
    for (const cmplx at : {cmplx(-38, 12), {-48, 44}, {-47, 26}, {-30, -6}, {36, 6}, {46, 38}, {50, 52}, {50, 27}})
        p.fill(placed(star(4, 2.8, 0.7), at), white);
    paint_bust(p, {pearl, {0, 18}, pale, {0, 84}});
    paint_shape(p, "M-9 12 L0 24 L9 12 L14 77.6 Q0 80.4 -14 77.6 Z", {deep, {0, 20}, night, {0, 70}});
    p.plate(sides("M7 7 L13 3 L19 16 L20 76 L13 77.6 L9 26 Z"), {gold, {0, 10}, ink(0, 0, 0.7), {0, 80}});
    p.glow({0, 50}, 18, light(tint, 0.9));
    p.fill(circle(8, {0, 50}), radial(white, tint, 9, {-2, 48}));
    paint_globe(p, {0, 50}, 8, 0.5);
    paint_face(p, {mood.lids + 0.7, mood.brows, mood.mouth, mood.laughing}, gold);
    paint_hair(p, hair, {0, -57},
               {{{-25, 44}, 8, -16},
                {{25, 44}, 8, 16},
                {{-20, -2}, 8, -12},
                {{20, -2}, 8, 12},
                {{-16, -25}, 10, -5},
                {{16, -25}, 10, 5},
                {{-7, -27}, 10, -3},
                {{7, -27}, 10, 3},
                {{0, -23}, 8, 0}},
               mood);
    p.plate(placed(star(4, 5.4, 1.8), {19, -39}), gold);
    p.halo(infinity({0, -67}, 20), 5, light(accent, 0.5));
    p.stroke(infinity({0, -67}, 20), 2, ink(0, 0.55, 0.45));
}

void paint_zeta_afar(Painter& p) {
    const Brush hair{ink(0.3, 0.04), {0, -20}, ink(0.9, 0.15), {0, 26}};
    p.glow(0, 36, light(tint, 0.55));
    paint_globe(p, 0, 31, 0.7);
    p.plate(sides("M0 -22 Q9 -22 10 -10 Q13 6 27 12 Q21 14 17 12 Q19 20 24 25 Q10 25 0 10 Z"), hair);
    p.plate("M-4 -7 H4 L3.4 2 Q9 16 12 29 Q5 27 0 34 Q-5 27 -12 29 Q-9 16 -3.4 2 Z", {pearl, {0, 4}, pale, {0, 32}});
    p.plate("M-1.6 -6 H1.6 L4 27 L0 32 L-4 27 Z", deep);
    p.plate(sides("M4 -6.4 Q10 -2 12 12 Q5 10 2 4 L4 0 Z"), {pearl, {0, -4}, steel, {0, 14}});
    p.plate(circle(3.4, {0, 3}), radial(white, gold, 3.6, {0, 3}));
    p.plate("M-6.4 -16 Q-6.4 -21 0 -21 Q6.4 -21 6.4 -16 Q6.8 -8.6 0 -7.2 Q-6.8 -8.6 -6.4 -16", skin);
    p.fill(sides(ellipse(1.25, 1.7, {3, -12.7})), {night, {0, -13.6}, accent, {0, -11.2}});
    p.stroke(sides("M1.6 -13.8 Q3 -14.8 4.8 -13.8"), 0.7, night);
    p.plate(sides("M0 -23.4 Q8.6 -23.4 8.2 -14 L6.6 -3 L5.6 -16 L3 -15.4 L2 -17 L0 -15 Z"), hair);
    p.stroke(infinity({0, -29}, 9), 1.3, ink(0, 0.5, 0.5));
}

[[maybe_unused]] const SpriteName boss_portraits[] = {
    add_asset("demo/selene", portrait(paint_selene, {.lids = 1.4, .brows = -0.6})),
    add_asset("demo/tessella", portrait(paint_tessella, {.lids = 0.9, .brows = 1.6})),
    add_asset("demo/julia", portrait(paint_julia, {.lids = 1.8, .brows = 0.6})),
    add_asset("demo/zeta/calm", portrait(paint_zeta, calm)),
    add_asset("demo/zeta/glad", portrait(paint_zeta, glad)),
    add_asset("demo/zeta/stern", portrait(paint_zeta, stern)),
    add_asset("demo/zeta/startled", portrait(paint_zeta, startled)),
    add_asset("demo/zeta", SpriteAsset{.size = {72, 72}, .paint = paint_zeta_afar, .idle = IdleMotion::hover}),
};

}  // namespace
}  // namespace demo_art
