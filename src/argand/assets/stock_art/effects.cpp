#include "argand/assets/particles.hpp"
#include "argand/assets/sprite.hpp"
#include "argand/assets/stock_art/shading.hpp"

namespace argand::art {
namespace {

using namespace inks;

void paint_glow(Painter& p) {
    p.glow(0, 16, light(tint, 1));
    p.glow(0, 8, light(white, 0.6));
}

void paint_streak(Painter& p) {
    const Path drop = "M8 0 Q7 -1.2 4 -1.1 L-8 0 L4 1.1 Q7 1.2 8 0";
    p.halo(drop, 2, light(tint, 0.4));
    p.fill(drop, {light(tint, 0.8), -6, light(ink(0.6, 0.8), 1), 6});
}

void paint_glint(Painter& p) {
    p.glow(0, 9, light(tint, 0.7));
    p.fill("M12 0 Q0.8 0.8 0 12 Q-0.8 0.8 -12 0 Q-0.8 -0.8 0 -12 Q0.8 -0.8 12 0",
           radial(light(white, 1), light(tint, 0.8), 8));
}

void paint_shock(Painter& p) {
    p.flood([](cmplx place) {
        const float wake = radial_step(place, 22, 39);
        const float crest = radial_step(place, 37.4F, 38.8F);
        return light(ink(0.8 * wake * wake * wake, 0.45 * crest), 1 - radial_step(place, 39, 40));
    });
}

void paint_smoke(Painter& p) {
    for (int puff = 0; puff < 7; ++puff) p.glow(std::polar(2.0 + puff, 2.4 * puff), 13 - 0.8 * puff, ink(0.8) * 0.55F);
}

void paint_mote(Painter& p) { p.fill("M7 0 Q3 -5 -7 0 Q3 5 7 0", {light(tint, 0.2), -7, light(ink(0.8, 0.2), 1), 7}); }

void paint_sigil(Painter& p) {
    const Ink line = light(ink(0.8, 0.2), 1);
    p.stroke(circle(39), 0.6, line);
    p.stroke(circle(34.6), 0.35, line);
    p.stroke(circle(24.4), 0.35, line);
    p.stroke(around(8, "M34.6 0 L0 34.6"), 0.4, line);
    p.stroke(around(48, "M36 0 H37.6"), 0.35, line);
    p.stroke(around(8, circle(2.2, 29)), 0.35, line);
}

[[maybe_unused]] const SpriteName effect_sprites[] = {
    add_asset("glow", SpriteAsset{.size = {32, 32}, .paint = paint_glow, .margin = 0}),
    add_asset("streak", SpriteAsset{.size = {16, 4}, .paint = paint_streak}),
    add_asset("glint", SpriteAsset{.size = {24, 24}, .paint = paint_glint, .margin = 0}),
    add_asset("shock", SpriteAsset{.size = {80, 80}, .paint = paint_shock, .margin = 0}),
    add_asset("smoke", SpriteAsset{.size = {32, 32}, .paint = paint_smoke, .margin = 0}),
    add_asset("mote", SpriteAsset{.size = {14, 6}, .paint = paint_mote, .idle = IdleMotion::flutter}),
    add_asset("sigil", SpriteAsset{.size = {80, 80}, .paint = paint_sigil, .idle = IdleMotion::whirl}),
};

[[maybe_unused]] const AssetName<ParticleAsset> sound_particles[] = {
    add_asset("explosion", ParticleAsset{{{.shape = Burst::Shape::explosion, .color = colors::orange}}}),
    add_asset("thud",
              ParticleAsset{{{.shape = Burst::Shape::sparks, .color = colors::gold, .count = 10, .radius = 36}}}),
    add_asset("charge",
              ParticleAsset{{{.shape = Burst::Shape::petals, .color = colors::sky, .count = 24, .radius = -130}}}),
};

}  // namespace
}  // namespace argand::art
