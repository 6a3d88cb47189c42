// Waves that come down together, hold their place for a while, and leave.
#pragma once

#include "enemies.hpp"

inline Task spin_out(Context ctx, Actor self) {
    for (co_await frames(70); self.age() < 320; co_await frames(ctx.by_difficulty(32, 19, 13, 10))) {
        for (cmplx vel : speeds(2, 1.8, 2) * self.dir())
            ctx.fire({.type = bullets::rice, .move = move_asymptotic_simple(vel, 2), .color = self.color()});
        ctx.sound(Sound::shot);
    }
}

// A wheel of zeros stands at the roots of unity, and its spokes spin out a pinwheel.
inline void wheel(Context ctx, cmplx hub, int spokes, double way) {
    for (cmplx spoke : ring(spokes, 58)) {
        const Color color = hsv(140_deg - way * 100_deg + angle(spoke) / 7);
        const auto rim = [=](double t) { return hub + spoke * cdir(way * t * 1.3_deg) + visit(t, 400); };
        fly(ctx, {.type = zero, .color = color, .health = 70, .drops = {.power = 2, .points = 1}}, 400, rim)
            .spawn(spin_out);
    }
}

inline Task drip(Context ctx, Actor self, int period) {
    for (co_await frames(period / 2);; co_await frames(period)) {
        for (cmplx vel : fan(ctx.by_difficulty(1, 2, 3, 4), 22_deg, I) * speeds(ctx.by_difficulty(1, 2, 2, 2), 1.85, 2))
            ctx.fire({.type = bullets::ring, .move = move_linear(vel), .color = self.color()});
        ctx.sound(Sound::shot);
    }
}

// A row of pendulums, each a little quicker than the last, falls out of step and into it. Each drips as it dips.
inline void pendulums(Context ctx, double side) {
    int period = 86;
    for (cmplx place : line(15, 240 - 217 * side, 240 + 217 * side) + 105i) {
        period -= 2;
        const auto swing = [=](double t) { return place - 45i * math::cos(math::tau * t / period) + visit(t, 520); };
        const Enemy bob{
            .color = hsv(600_deg - period * 5.4_deg, 0.75), .health = 75, .drops = {.power = 1, .points = 1}};
        fly(ctx, bob, 520, swing).spawn(drip, period);
    }
}

// A pole of order n throws roses of n petals.
inline Task roses(Context ctx, int order, Color color) {
    co_await frames(80);
    for (cmplx turn : fan(6, 25_deg)) {
        for (cmplx dir : ring(ctx.by_difficulty(24, 42, 60, 78))) {
            const cmplx vel = turn * dir * (1.8 + 0.45 * math::cos(order * angle(dir)));
            ctx.fire({.type = bullets::petal, .move = move_asymptotic_simple(vel, 3), .color = color});
        }
        ctx.sound(Sound::burst);
        co_await frames(60);
    }
}

// It comes with as many zeros, which circle it and stop the shots that were meant for it.
inline void escorted_pole(Context ctx, cmplx place, int order, Drops drops = {.power = 6, .points = 10}) {
    const Color color = hsv(order * 55_deg + 130_deg, 0.75);
    const auto post = [=](double t) { return place + visit(t, 500); };
    fly(ctx, {.type = pole, .color = color, .health = 1100, .drops = drops}, 500, post).spawn(roses, order, color);
    for (cmplx guard : ring(order, 58))
        fly(ctx, {.type = zero, .color = color, .health = 35}, 500,
            [=](double t) { return post(t) + guard * cdir(t * 2_deg); });
}

// A great zero has two roots, and so has each of those. It splits when it is shot, or else in its own time.
inline Task mitosis(Context ctx, cmplx from, cmplx vel, int size) {
    const Color color = hsv(250_deg + size * 28_deg, 0.8);
    const Actor cell = enemy(ctx, {.type = zero,
                                   .pos = from,
                                   .move = move_asymptotic(vel, size > 1 ? 0.3i : -1.6i, size > 1 ? 0.97 : 0.985),
                                   .color = color,
                                   .health = 14 * size * size,
                                   .drops = {.power = size % 2, .points = 1},
                                   .scale = 0.4 + 0.4 * size});
    if (size == 1) co_return;
    for (int age = 0; age < 110 && cell.alive(); ++age, co_await frames(1)) from = cell.pos();
    cell.kill();
    for (cmplx dir : ring(ctx.by_difficulty(2, 3, 5, 6) * size, ctx.rng().dir()))
        ctx.fire({.pos = from, .move = move_linear((2.2 - 0.2 * size) * dir), .color = color, .delay = 10});
    ctx.sound(Sound::chime, from);
    for (cmplx root : ring(2, 0.7 * size * ctx.rng().scatter(20_deg))) ctx.spawn(mitosis, from, root, size - 1);
}

inline void great_zero(Context ctx, double x) { ctx.spawn(mitosis, fit_to_field(ctx, {x, -30}), 3.2i, 4); }
