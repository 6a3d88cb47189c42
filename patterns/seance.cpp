// Huge pale ghosts drift through the player and do no harm, until they stop, shrink, and turn real.

#include <argand/pattern.hpp>
using namespace argand;

Task seance(Context ctx) {
    const int arms = ctx.param("arms", ctx.by_difficulty(10, 14, 18, 24), 1, 48);
    const double haste = ctx.param("haste", ctx.by_difficulty(1.0, 1.3, 1.6, 1.9), 0.5, 4.0);
    for (double hand = 1;; hand = -hand) {
        const Group ghosts = ctx.group();
        const cmplx tilt = ctx.rng().dir();
        ctx.sound(Sound::charge);
        for (auto [speed, index, t] : speeds(10, 9, 1.8).numbered()) {
            for (cmplx dir : ring(arms, tilt * cdir(hand * 6_deg * index)))
                ctx.fire({.type = bullets::butterfly,
                          .move = move_dampen(speed * dir, 0.982 * cdir(hand * 0.4_deg)),
                          .color = colors::teal,
                          .steps = {then::grow(2, 80)},
                          .group = ghosts,
                          .alpha = 0.25,
                          .value = t});
            co_await frames(6);
        }
        co_await frames(80);

        // They shrink to their true size and colour first, so that the player can see where not to be.
        for (Bullet ghost : ghosts) {
            ghost.set_color(mix(colors::magenta, colors::gold, ghost.value()));
            ghost.set_steps({then::meanwhile(then::grow(1, 40)), then::speed(0, 55), then::fade(1, 10), then::wait(20),
                             then::turn(hand * 120_deg), then::speed(haste, 60)});
        }
        co_await frames(58);
        ctx.sound(Sound::chime);
        co_await frames(110);
    }
}

ARGAND_PATTERN(seance);
