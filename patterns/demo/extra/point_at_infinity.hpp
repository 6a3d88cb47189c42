// The whole plane rocks. Arms of light wind and unwind with it, and every star that ever escaped pours down the slope.
#pragma once

#include <argand/game.hpp>
using namespace argand;
using namespace argand::game;

constexpr int swing = 260;

// A logarithmic spiral that straightens, and winds the other way. It pivots far out, so it is calm where the ship
// flies.
inline void winding_arm(Context ctx, cmplx dir, double way, Color color) {
    const auto arm = [=](double s, double t) {
        const double radius = 52 * math::pow(11, s), twist = 0.85 * way * math::cos(math::pi * t / swing);
        return radius * dir * cdir(twist * math::log(radius / 380));
    };
    ctx.laser({.shape = arm, .color = color, .warning = 70, .live = swing - 90, .points = 20, .taper = 0.1});
}

// The stars fall straight down the screen, however the field is tilted.
inline Task lost_stars(Context ctx, double tilt, int round) {
    const int streams = ctx.by_difficulty(3, 5, 7, 9) + std::min(round / 3, 2);
    for (cmplx spin = ctx.rng().dir();; spin *= cdir(tilt > 0 ? 16.5_deg : -16.5_deg)) {
        for (cmplx dir : ring(streams, spin))
            ctx.fire({.type = bullets::star,
                      .pos = ctx.pos() + 44 * dir,
                      .move = move_asymptotic(2.4 * dir, 1.7 * I * cdir(-tilt) + 0.35 * dir, 0.984),
                      .color = hsv(angle(dir), 0.7),
                      .layer = 1});
        ctx.sound(Sound::shot);
        co_await frames(11);
    }
}

inline Task point_at_infinity(Context ctx) {
    for (int round = 0;; ++round) {
        const double way = round % 2 == 0 ? 1 : -1, tilt = way * std::min(8_deg + round * 1.5_deg, 15_deg);
        ctx.screen().turn(tilt, 150);
        ctx.sound(Sound::charge);
        for (cmplx dir : ring(ctx.by_difficulty(6, 8, 10, 12), ctx.rng().dir()))
            winding_arm(ctx, dir, way, way > 0 ? colors::gold : colors::violet);
        co_await ctx.at_most(swing, lost_stars, tilt, round);
        for (cmplx vel : ring(ctx.by_difficulty(7, 10, 13, 16), 1.7 * ctx.rng().dir()))
            ctx.fire({.type = bullets::bubble, .move = move_asymptotic_simple(vel, 5), .color = colors::blue});
        ctx.sound(Sound::thud);
        ctx.screen().shake(3, 20);
    }
}
