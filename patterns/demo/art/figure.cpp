#include "figure.hpp"

#include <utility>

namespace demo_art {
namespace {

constexpr Ink face_line = ink(0.06, 0.05, 0.3);
const Brush complexion{shaded_skin, {0, -31}, skin, {0, -24}};

void add_bend(std::vector<cmplx>& line, cmplx from, cmplx control, cmplx to) {
    for (int step = 0; step <= 16; ++step) {
        const double t = step / 16.0;
        line.push_back((1 - t) * (1 - t) * from + 2 * t * (1 - t) * control + t * t * to);
    }
}

// What lies between two curves that share their ends.
Path crescent(cmplx from, cmplx one_control, cmplx other_control, cmplx to) {
    Path path;
    std::vector<cmplx>& line = path.lines.emplace_back();
    add_bend(line, from, one_control, to);
    add_bend(line, to, other_control, from);
    return path;
}

// The lid is skin, laid over the top of the iris.
void paint_open_eyes(Painter& p, const Mood& mood, Ink iris) {
    const cmplx inner(4.8, -20.4 + 0.5 * mood.brows + 0.4 * mood.lids), outer(16.6, -20.6),
        top(10.4, -27 + 2 * mood.lids);
    p.fill(sides("M5 -21 Q10 -28 16.2 -21 Q16.4 -14.2 10.6 -14.2 Q5 -14.2 5 -21"), {steel, {0, -25}, white, {0, -19}});
    p.fill(sides(ellipse(3.9, 5, {10, -19.2})), pitch);
    p.fill(sides(ellipse(3.4, 4.5, {10, -19.2})), {night, {0, -22.5}, iris, {0, -16.5}});
    p.fill(sides(ellipse(1.5, 2.2, {10, -19.6})), pitch);
    p.fill(sides(leaf({7.8, -16.6}, {12.2, -16.6}, 1.2, -0.8)), light(white, 0.45));
    for (const double x : {-11.5, 8.5}) p.fill(circle(1.2, {x, -20.6}), white);
    p.fill(sides(crescent(inner - 0.8, top, top - cmplx(0, 14), outer + 0.8)), complexion);
    p.fill(sides(crescent(inner, top, top - cmplx(-1.5, 3.2), outer + cmplx(1, 0.4))), pitch);
    p.fill(sides(leaf(outer - cmplx(1.4, 1.4), outer + cmplx(-1, 4.4), 1, 0.7)), pitch);
    p.stroke(sides("M8 -14 Q11 -13.4 13.6 -14.4"), 0.4, face_line);
}

}  // namespace

SpriteAsset portrait(std::function<void(Painter&)> paint) {
    return {.size = {120, 160}, .paint = std::move(paint), .accent = {1.0F, 0.62F, 0.30F}};
}

SpriteAsset portrait(void (*paint)(Painter&, const Mood&), const Mood& mood) {
    return portrait([=](Painter& p) { paint(p, mood); });
}

Path leaf(cmplx root, cmplx tip, double width, double bend) {
    const cmplx left = (tip - root) / std::abs(tip - root) * cmplx(0, -1), middle = (root + tip) / 2.0;
    return crescent(root, middle + left * (2 * bend + width), middle + left * (2 * bend - width), tip);
}

void paint_shape(Painter& p, const Path& path, const Brush& brush) {
    p.fill(path, brush);
    p.stroke(path, 0.6, night);
}

void paint_nimbus(Painter& p, int ticks) {
    const cmplx centre(0, -22);
    p.fill(circle(52, centre), radial(tint * 0.4F, deep * 0.25F, 52, centre));
    p.stroke(circle(52, centre), 0.8, pale * 0.8F);
    p.stroke(placed(around(ticks, "M0 -49 V-55"), centre), 0.8, pale * 0.8F);
}

void paint_bust(Painter& p, const Brush& garment) {
    paint_shape(p, "M-6 -6 H6 L6.4 9 L18 15 L0 32 L-18 15 L-6.4 9 Z", {shaded_skin, {0, 5}, skin, {0, 11}});
    paint_shape(p, "M-9 11 Q0 26 9 11 L26 16 Q33 18 35 30 L41 68 Q0 90 -41 68 L-35 30 Q-33 18 -26 16 Z", garment);
    p.fill(sides(leaf({24, 32}, {25, 75}, 3.4, -1.4)), night * 0.75F);
}

void paint_face(Painter& p, const Mood& mood, Ink iris) {
    const Path face =
        "M-20 -40 Q-21.4 -22 -17.8 -12.6 Q-13 -3.6 0 2.4 Q13 -3.6 17.8 -12.6 Q21.4 -22 20 -40 Q0 -58 -20 -40";
    paint_shape(p, sides(ellipse(2.8, 5, {20.4, -18})), shaded_skin);
    p.fill(face, complexion);
    p.stroke(face, 0.55, face_line);
    if (mood.laughing)
        p.fill(sides(leaf({5, -18}, {16.4, -17.4}, 1.7, 3.2)), pitch);
    else
        paint_open_eyes(p, mood, iris);
    for (const double x : {-12.0, 12.0}) p.glow({x, -11}, 7, ink(0, 0.22, 0.78) * 0.45F);
    p.stroke("M0.4 -12.4 L-0.5 -10.6 L0.3 -10.2", 0.45, ink(0, 0.25, 0.5));
    p.fill(mood.mouth, {face_line, {0, -7}, ink(0, 0.2, 0.7), {0, -2}});
    p.stroke(mood.mouth, 0.45, face_line);
}

void paint_hair(Painter& p, const Brush& hair, cmplx parting, std::initializer_list<Lock> locks, const Mood& mood) {
    paint_shape(p, "M-24 -26 Q-28 -58 0 -58 Q28 -58 24 -26 Q18 -38 0 -38 Q-18 -38 -24 -26", hair);
    for (const Lock& lock : locks) {
        const Path path = leaf(parting, lock.tip, lock.width, lock.bend);
        p.fill(path, hair);
        p.stroke(path, 0.55, {night * 0, parting + cmplx(0, 6), night, parting + cmplx(0, 24)});
    }
    for (double x = -18; x <= 18; x += 4.5) {
        const cmplx glint(x, -47 + x * x / 60), along(x / 10, 2.2 + std::abs(std::fmod(x, 9)) / 3);
        p.fill(leaf(glint - along, glint + along, 2.2), light(white, 0.28));
    }
    p.fill(sides(leaf({4.6, -28.6 + mood.brows}, {15.6, -28.6 - 0.4 * mood.brows}, 1, 1.1)), pitch * 0.75F);
}

}  // namespace demo_art
