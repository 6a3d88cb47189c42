// Whenever an arrow has half of its way left, time stops and it splits in two. The halves do arrive.
#pragma once

#include <argand/game.hpp>
using namespace argand;
using namespace argand::game;

constexpr int first_flight = 32, last_flight = 4;

// The track of an arrow hangs in the air until the last halves are away, and then it drifts apart.
inline void mark_track(Context ctx, Bullet arrow, int frames_left) {
    ctx.fire({.type = bullets::pellet,
              .move = move_linear(0.01 * arrow.dir()),
              .color = arrow.color(),
              .steps = {then::wait(frames_left + 20), then::speed(ctx.by_difficulty(1.1, 1.25, 1.4, 1.5), 50)}});
}

inline Task dichotomy(Context ctx, Bullet arrow, int flight, double hue) {
    const int spacing = ctx.by_difficulty(16, 8, 5, 4);
    for (int flown = 1; flown <= flight; ++flown) {
        co_await frames(1);
        if (flown % spacing == 0) mark_track(ctx, arrow, 2 * flight - flown);
    }
    for (cmplx dir : fan(2, 64_deg, arrow.dir())) {
        const Bullet half = ctx.fire({.type = bullets::kunai,
                                      .pos = arrow.pos() + 6 * dir,
                                      .move = move_linear(arrow.speed() * dir),
                                      .color = hsv(hue),
                                      .scale = 0.82 * arrow.scale()});
        if (flight > last_flight)
            half.spawn(dichotomy, flight / 2, hue + 18_deg);
        else
            half.set_speed(ctx.by_difficulty(1.8, 2, 2.2, 2.4));
    }
    arrow.kill();
}

inline Task zenos_arrows(Context ctx) {
    for (double hue = 165_deg;; hue += 170_deg) {
        for (cmplx dir : ring(ctx.by_difficulty(4, 6, 8, 10), ctx.rng().dir()))
            ctx.fire({.type = bullets::kunai,
                      .pos = ctx.pos() + 30 * dir,
                      .move = move_linear(3.1 * dir),
                      .color = hsv(hue),
                      .scale = 2.6})
                .spawn(dichotomy, first_flight, hue + 18_deg);
        for (int flight = first_flight; flight >= last_flight; flight /= 2) {
            ctx.sound(Sound::shot);
            co_await frames(flight);
            const int pause = flight == last_flight ? 45 : 16;
            ctx.stop_time(pause);
            ctx.sound(Sound::chime);
            co_await frames(pause);
        }
        ctx.sound(Sound::burst);
        wander(ctx);
        co_await frames(ctx.by_difficulty(70, 60, 50, 45));
    }
}
