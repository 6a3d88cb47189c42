// Rings of gold and of violet lie on two sheets, and only one sheet is real. They trade places at each turning cut.
#pragma once

#include <argand/game.hpp>
using namespace argand;
using namespace argand::game;

// Mere light, which turns about a point beyond its end.
const BulletType cut_line = derive(actors::familiar, {.sprite = Sprite{SpriteName("demo/cut"), {560, 4}, -320}});

struct Cuts {
    int count;
    double turn;  // On each frame.
    int start;

    // How many cuts have passed a direction by this frame, with the share of the wait for the next that is over.
    [[nodiscard]] double passed(cmplx dir, int frame) const {
        return ((frame - start) * turn - angle(dir)) / spacing();
    }
    [[nodiscard]] double spacing() const { return math::tau / count; }
    [[nodiscard]] int period() const { return static_cast<int>(spacing() / turn); }
};

// A bullet that fades in or out whenever a cut passes over it.
inline void fire_on_sheet(Context ctx, const Cuts& cuts, int sheet, cmplx vel) {
    constexpr double ghost = 0.13;
    constexpr int fade = 36;
    const double passed = cuts.passed(vel, ctx.frame()), whole = std::floor(passed);
    const bool real = static_cast<int>(whole + sheet) % 2 == 0;
    const double now = real ? 1 : ghost, next = real ? ghost : 1;
    ctx.fire({.type = sheet == 0 ? bullets::ball : bullets::card,
              .pos = ctx.pos() + 30 * vel,
              .move = move_asymptotic_simple(vel, 3),
              .color = sheet == 0 ? colors::gold : colors::purple,
              .steps = {then::wait(static_cast<int>((whole + 1 - passed) * cuts.period())), then::fade(next, fade),
                        then::wait(cuts.period() - fade), then::fade(now, fade)},
              .alpha = now});
}

inline Task branch_cut(Context ctx) {
    const Cuts cuts{ctx.by_difficulty(12, 14, 16, 18), 0.075_deg, ctx.frame()};
    for (cmplx dir : ring(cuts.count)) ctx.actor({.type = cut_line, .keep = true, .spin = cuts.turn}).set_facing(dir);
    for (int wave = 0;; ++wave) {
        const double speed = ctx.by_difficulty(1.2, 1.35, 1.5, 1.6);
        for (cmplx dir : ring(ctx.by_difficulty(72, 100, 124, 144)))
            fire_on_sheet(ctx, cuts, wave % 2, speed * dir * (1 + 0.05 * math::cos(6 * angle(dir) + wave)));
        ctx.sound(Sound::chime);
        if (wave % 3 == 2)
            for (cmplx vel : ring(ctx.by_difficulty(8, 14, 20, 26), 2.1 * ctx.rng().dir()))
                ctx.fire({.type = bullets::big_star,
                          .pos = ctx.pos() + 25 * vel,
                          .move = move_linear(vel),
                          .color = colors::cyan});
        co_await frames(ctx.by_difficulty(72, 58, 48, 42));
    }
}
