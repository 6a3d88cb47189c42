#include "argand/assets/sprite.hpp"

namespace argand::art {
namespace {

using namespace inks;

void paint_ship(Painter& p) {
    p.plate(flanks(placed(rounded_box(4.6, 1.9, 1), {-10.4, 3.6})), {night, -16, steel, -8});
    p.plate(flanks("M3 2 L-4 9 L3 13.4 L-9 15.4 L-14.6 13.4 L-9.4 10 L-10 2 Z"), {steel, -14, pearl, -2});
    p.plate(flanks("M8.6 13.6 L-7 12 L-15.4 13.6 L-9 15.8 Z"), {deep, -15, ink(0.9, 0.2), 2});
    p.fill(flanks("M-2 5 L-5.6 9 L-8 9 L-8 5 Z"), tint);
    p.plate(flanks("M10 1.6 L4 6.6 L2.6 6.6 L3.4 1.6 Z"), tint);
    p.plate("M18 0 Q10 -3.2 0 -4 L-9 -3 L-14 0 L-9 3 L0 4 Q10 3.2 18 0", {ink(0.15, 0.6), -14, white, 6});
    p.plate("M10 0 Q5 -2.3 0.6 -2.1 L-2.4 0 L0.6 2.1 Q5 2.3 10 0", {ink(0.1, 0, 0.5), -2, ink(0, 0.3, 0.8), 7});
    p.stroke("M-5 0 H-12", 0.9, tint);
}

void paint_hitbox(Painter& p) {
    p.fill(circle(4.6), night);
    p.fill(circle(3.7), tint);
    p.fill(circle(2.4), white);
}

void paint_hit_circle(Painter& p) {
    p.fill(circle(20), tint * 0.18F);
    p.stroke(circle(19.3), 1.4, tint);
    p.stroke(circle(19.3), 0.5, white);
}

void paint_focus_ring(Painter& p) {
    p.stroke(circle(23), 0.5, tint * 0.7F);
    p.stroke(around(4, "M18.2 -7.6 Q21.4 0 18.2 7.6"), 1, pale);
    p.fill(around(4, "M20.6 0 L25.4 -2.2 V2.2 Z"), white);
    p.stroke(around(12, "M22 5.9 23.4 6.3"), 0.6, pale);
}

// Every bullet is a solid shape with a rim and a white core. So the player's shots are thin open strokes of light.
void paint_shot(Painter& p, const Path& strokes, double length) {
    p.stroke(strokes, 1.6, {light(tint, 0.15), -length / 2, light(ink(1, 0.25), 1), length / 2});
}

void paint_bolt(Painter& p) { paint_shot(p, flanks("M12 0 L7 3.6 M5 0 L0.6 3.2 M-2 0 L-5.6 2.6 M-9 0 L-11.6 2"), 24); }
void paint_dart(Painter& p) { paint_shot(p, flanks("M8 0 L0 4.6 M3 0 H-1 M-4 0 H-8"), 16); }

void paint_option(Painter& p) {
    p.glow(0, 9, light(tint, 0.7));
    p.plate(around(3, "M7 0 L2.6 -4.4 Q4.6 0 2.6 3 Z"), pearl);
    p.plate(polygon(6, 2.6), radial(pale, tint, 2.6));
}

// Items are square and dull-edged for the same reason.
void paint_tile(Painter& p, const Path& emblem, double width) {
    p.plate(rounded_box(5.8, 5.8, 1.6), {ink(0.85, 0.05), {0, -6}, ink(0.5), {0, 6}});
    p.stroke(emblem, width, pearl);
}

void paint_power(Painter& p) { paint_tile(p, "M-2 3.4 V-3.2 H0.6 Q2.6 -3.2 2.6 -1.2 Q2.6 0.8 0.6 0.8 H-2", 1.5); }
void paint_point(Painter& p) { paint_tile(p, "M0 -3.3 L3.3 0 L0 3.3 L-3.3 0 Z M0 0 0 0", 1.2); }

void paint_life(Painter& p) {
    p.plate(
        "M0 6.4 Q-6.6 1.6 -6.6 -2.4 Q-6.6 -5.8 -3.4 -5.8 Q-1 -5.8 0 -3.4 Q1 -5.8 3.4 -5.8 Q6.6 -5.8 6.6 -2.4 "
        "Q6.6 1.6 0 6.4",
        {ink(0.85, 0.25), {0, -5}, ink(0.7), {0, 6}});
    p.stroke("M-4.8 -2.2 Q-4.8 -4 -3.2 -4", 0.9, white);
}

void paint_bomb(Painter& p) {
    p.plate(placed(polygon(6, 6.8), 0, 1, 30), {ink(0.85, 0.1), {0, -6}, ink(0.45), {0, 6}});
    p.fill(star(4, 5, 1.5), white);
}

void paint_spark(Painter& p) {
    p.glow(0, 6, light(tint, 0.5));
    p.fill(star(4, 4, 1.5), pale * 0.8F);
}

[[maybe_unused]] const SpriteName player_sprites[] = {
    add_asset("ship", SpriteAsset{.size = {36, 32}, .paint = paint_ship, .thrusters = {{-21, -3.6}, {-21, 3.6}}}),
    add_asset("hitbox", SpriteAsset{.size = {10, 10}, .paint = paint_hitbox}),
    add_asset("hit_circle", SpriteAsset{.size = {40, 40}, .paint = paint_hit_circle}),
    add_asset("focus_ring", SpriteAsset{.size = {52, 52}, .paint = paint_focus_ring, .idle = IdleMotion::whirl}),
    add_asset("bolt", SpriteAsset{.size = {24, 10}, .paint = paint_bolt}),
    add_asset("dart", SpriteAsset{.size = {16, 10}, .paint = paint_dart}),
    add_asset("option", SpriteAsset{.size = {14, 14}, .paint = paint_option, .idle = IdleMotion::whirl}),
    add_asset("item_power", SpriteAsset{.size = {14, 14}, .paint = paint_power}),
    add_asset("item_point", SpriteAsset{.size = {14, 14}, .paint = paint_point}),
    add_asset("item_life", SpriteAsset{.size = {14, 14}, .paint = paint_life}),
    add_asset("item_bomb", SpriteAsset{.size = {14, 14}, .paint = paint_bomb}),
    add_asset("item_spark", SpriteAsset{.size = {8, 8}, .paint = paint_spark, .idle = IdleMotion::whirl}),
};

}  // namespace
}  // namespace argand::art
