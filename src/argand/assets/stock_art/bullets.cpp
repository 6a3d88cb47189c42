#include "argand/assets/sprite.hpp"
#include "argand/assets/stock_art/shading.hpp"

namespace argand::art {
namespace {

using namespace inks;

void paint_orb(Painter& p) {
    p.gem(circle(15.5), 0.46);
    p.stroke(circle(12.2), 0.7, light(white, 0.35));
}

void paint_bubble(Painter& p) {
    p.halo(circle(31), 3, light(tint, 0.35));
    p.fill(circle(31), radial(tint * 0.06F, tint * 0.3F, 27));
    p.flood([](cmplx place) { return std::abs(place) < 30 ? tint * 0.9F * radial_step(place, 17, 27) : Ink{}; });
    p.stroke(circle(30.4), 1.3, night);
    p.stroke(circle(26.6), 4, pale * 0.6F);
    p.stroke(circle(26.6), 2, white);
    p.stroke(circle(20), 0.6, pale * 0.45F);
}

void paint_ring(Painter& p) {
    p.halo(circle(7.8), 2.5, light(tint, 0.3));
    p.fill(circle(7.8), night * 0.7F);
    p.fill(circle(4), tint * 0.25F);
    p.stroke(circle(7.35), 0.9, night);
    p.stroke(circle(5.2), 3.4, tint);
    p.stroke(circle(5.1), 1, white);
}

void paint_kunai(Painter& p) {
    p.stroke(circle(1.9, -7), 2.4, night);
    p.stroke(circle(1.9, -7), 1.1, pale);
    p.gem("M10 0 Q4 -2.6 -1.5 -6 L-3.6 -1.9 H-5.8 V1.9 H-3.6 L-1.5 6 Q4 2.6 10 0", 0.42);
}

void paint_shard(Painter& p) {
    p.gem("M9.4 0 L2 -5 H-4 L-9.4 0 L-4 5 H2 Z", 0);
    p.fill("M7.6 0 L1.7 -4 H-3.6 L-8 0 Z", light(white, 0.14));
    p.fill("M5.6 0 L0.8 -1.4 H-2.6 L-5.6 0 L-2.6 1.4 H0.8 Z", white);
}

void paint_card(Painter& p) {
    p.gem(rounded_box(8, 6, 1.2), 0);
    p.fill(rounded_box(4.6, 2.6, 0.4), white);
    p.fill("M3.4 0 L0 -1.9 L-3.4 0 L0 1.9 Z", tint);
    p.fill(circle(0.8), white);
}

void paint_butterfly(Painter& p) {
    p.gem("M-1 0 Q-3 -2 -2 -5 Q-4 -11 -9 -10.5 Q-11 -10 -13.5 -11 Q-11 -8 -11 -6 Q-9 0 -1 0", 0.3);
    p.gem("M-1 0 Q-3 2 -2 5 Q-4 11 -9 10.5 Q-11 10 -13.5 11 Q-11 8 -11 6 Q-9 0 -1 0", 0.3);
    p.gem("M-2 0 Q-4 -9 2 -12 Q7 -14.5 11.5 -13.5 Q11 -3 2 0 Z", 0.4);
    p.gem("M-2 0 Q-4 9 2 12 Q7 14.5 11.5 13.5 Q11 3 2 0 Z", 0.4);
    p.stroke(flanks("M5 0.4 Q9 0.8 11.5 3"), 0.6, pale);
    p.gem(ellipse(7, 2.8), 0.85);
}

void paint_flame(Painter& p) {
    p.gem(
        "M12.6 0 Q12.6 -7.6 4 -7.6 Q-2 -7.6 -9 -5.6 Q-6 -4.4 -5 -3 Q-9 -2.6 -13 0.4 Q-8 1.4 -5.4 3.4 "
        "Q-6 5 -7.6 6.4 Q-1 7.6 4 7.6 Q12.6 7.6 12.6 0",
        0.38);
}

void paint_pellet(Painter& p) { p.gem(circle(4.7), 0.48); }
void paint_ball(Painter& p) { p.gem(circle(7.6), 0.5); }
void paint_rice(Painter& p) { p.gem("M8 0 Q6 -4.6 0 -4.6 Q-6 -4.6 -8 0 Q-6 4.6 0 4.6 Q6 4.6 8 0"); }
void paint_needle(Painter& p) { p.gem("M15 0 Q8 -3.6 1 -3.6 Q-7 -3.6 -15 0 Q-7 3.6 1 3.6 Q8 3.6 15 0"); }
void paint_scale(Painter& p) { p.gem("M8.4 0 Q4 -6.6 -8 -7 Q-4.6 -3 -4.6 0 Q-4.6 3 -8 7 Q4 6.6 8.4 0"); }
void paint_star(Painter& p) { p.gem(star(5, 9.8, 5.2), 0.5); }
void paint_big_star(Painter& p) { p.gem(star(5, 18.6, 9.8), 0.5); }
void paint_petal(Painter& p) { p.gem("M6.6 0 L9 -2.6 Q6.4 -6 2 -6 Q-4 -6 -9.4 0 Q-4 6 2 6 Q6.4 6 9 2.6 Z"); }

void paint_heart(Painter& p) {
    p.gem(
        "M12 0 Q5 -11.4 -3.6 -11.4 Q-11 -11.4 -11 -5.4 Q-11 -1.6 -6.6 0 "
        "Q-11 1.6 -11 5.4 Q-11 11.4 -3.6 11.4 Q5 11.4 12 0");
}

// A laser stretches the middle column along its length, and takes its ends from the two halves.
void paint_beam(Painter& p) {
    p.halo(circle(8), 4, light(tint, 0.55));
    p.fill(circle(8.1), ink(0.3));
    p.fill(circle(7.3), radial(ink(1, 0.5), ink(0.85), 6.5));
    p.flood([](cmplx place) { return white * (1 - radial_step(place, 1.8F, 4.2F)); });
}

[[maybe_unused]] const SpriteName bullet_sprites[] = {
    add_asset("pellet", SpriteAsset{.size = {10, 10}, .paint = paint_pellet}),
    add_asset("ball", SpriteAsset{.size = {16, 16}, .paint = paint_ball}),
    add_asset("orb", SpriteAsset{.size = {32, 32}, .paint = paint_orb}),
    add_asset("bubble", SpriteAsset{.size = {64, 64}, .paint = paint_bubble}),
    add_asset("ring", SpriteAsset{.size = {16, 16}, .paint = paint_ring}),
    add_asset("rice", SpriteAsset{.size = {16, 10}, .paint = paint_rice}),
    add_asset("needle", SpriteAsset{.size = {28, 8}, .paint = paint_needle}),
    add_asset("kunai", SpriteAsset{.size = {20, 12}, .paint = paint_kunai}),
    add_asset("shard", SpriteAsset{.size = {18, 10}, .paint = paint_shard}),
    add_asset("scale", SpriteAsset{.size = {16, 14}, .paint = paint_scale}),
    add_asset("card", SpriteAsset{.size = {16, 12}, .paint = paint_card}),
    add_asset("star", SpriteAsset{.size = {18, 18}, .paint = paint_star}),
    add_asset("big_star", SpriteAsset{.size = {36, 36}, .paint = paint_big_star}),
    add_asset("heart", SpriteAsset{.size = {24, 24}, .paint = paint_heart}),
    add_asset("petal", SpriteAsset{.size = {18, 12}, .paint = paint_petal}),
    add_asset("butterfly", SpriteAsset{.size = {28, 28}, .paint = paint_butterfly, .idle = IdleMotion::flutter}),
    add_asset("flame", SpriteAsset{.size = {26, 16}, .paint = paint_flame, .idle = IdleMotion::flicker}),
    add_asset("beam", SpriteAsset{.size = {16, 16}, .paint = paint_beam, .margin = 4}),
};

}  // namespace
}  // namespace argand::art
