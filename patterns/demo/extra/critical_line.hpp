// In the dark, two pens trace the zeta function along its critical line. Each zero lights the field like lightning.
#pragma once

#include <argand/game.hpp>
using namespace argand;
using namespace argand::game;

// The first terms of its series, and the Euler-Maclaurin estimate of the rest.
inline cmplx riemann_zeta(cmplx s) {
    constexpr double terms = 20;
    cmplx sum = 0;
    for (double n = 1; n < terms; ++n) sum += math::exp(-s * math::log(n));
    return sum + math::exp(-s * math::log(terms)) * (terms / (s - 1) + 0.5 + s / (12 * terms));
}

// The ink spreads from the line to both sides, and its drops are lost in the dark.
inline Task spatter(Context ctx, Actor pen, double hue) {
    for (int drop = 0;; ++drop) {
        co_await frames(ctx.by_difficulty(16, 10, 7, 5));
        for (cmplx dir : ring(2, I * pen.dir()))
            ctx.fire({.type = bullets::scale,
                      .move = move_asymptotic(0.05 * dir, 1.15 * dir, 0.98),
                      .color = hsv(hue + 30_deg * math::sin(drop / 9.0), 0.7),
                      .delay = 10});
    }
}

inline Actor zeta_pen(Context ctx, double side) {
    constexpr double first_zero = 14.1347;
    const auto line = [=](double t) { return 86 * I * riemann_zeta({0.5, side * (first_zero + 0.016 * t)}); };
    const double hue = side > 0 ? 185_deg : 320_deg;
    const Actor pen =
        ctx.curved_laser({.move = move_path(line), .color = hsv(hue), .nodes = 80, .clearable = false}).head();
    pen.spawn(spatter, hue);
    ctx.screen().light(pen, 60);
    return pen;
}

inline Task critical_line(Context ctx) {
    const Actor pen = zeta_pen(ctx, 1);
    zeta_pen(ctx, -1);
    ctx.screen().light(ctx.player(), ctx.by_difficulty(110, 100, 92, 85));
    ctx.screen().light(ctx.emitter(), 45);
    for (;;) {
        for (cmplx vel : ring(ctx.by_difficulty(12, 18, 24, 30), ctx.rng().dir()) * speeds(2, 1.2, 1.6))
            ctx.fire({.type = bullets::ball, .move = move_asymptotic_simple(vel, 6), .color = colors::gold});
        ctx.sound(Sound::thud);
        ctx.screen().darken(0, 10);
        co_await frames(40);
        ctx.screen().darken(0.86, 110);
        co_await until([=] { return distance(pen.pos(), ctx.pos()) < 6; });
    }
}
