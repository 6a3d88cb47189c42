// Arcs of light billow from one pole to the other. Each is dashed, with its gaps behind the dashes of the last.
#pragma once

#include <argand/game.hpp>
using namespace argand;
using namespace argand::game;

// A point of the circular arc from -reach to reach that sags by `depth`, for `along` from -1 to 1.
inline cmplx on_arc(double reach, double depth, double along) {
    const double radius = (reach * reach + depth * depth) / (2 * depth);
    return I * (depth - radius + radius * cdir(-2 * math::atan(depth / reach) * along));
}

inline void dashed_arc(Context ctx, double reach, int dashes, Color color) {
    const double speed = ctx.by_difficulty(1.2, 1.35, 1.5, 1.6), share = ctx.by_difficulty(0.5, 0.6, 0.66, 0.7);
    for (int dash = 0; dash < dashes; ++dash)
        ctx.laser({.shape =
                       [=](double s, double t) {
                           const double along = (2 * dash + 1 + share * (2 * s - 1)) / dashes - 1;
                           return on_arc(reach, 5 + speed * t, along + 0.06 * math::sin(t / 45));
                       },
                   .color = color,
                   .width = 12,
                   .warning = 30,
                   .live = static_cast<int>(540 / speed),
                   .points = 5,
                   .taper = 0.25});
}

// Filings whirl out of a pole, across the lines.
inline Task filings(Context ctx, double side) {
    for (cmplx spin = I;; spin *= cdir(side * 13_deg)) {
        co_await frames(ctx.by_difficulty(44, 30, 24, 19));
        for (cmplx dir : ring(ctx.by_difficulty(7, 9, 11, 13), spin))
            ctx.fire({.type = bullets::rice,
                      .move = move_linear(3 * dir),
                      .color = side > 0 ? colors::orange : colors::cyan,
                      .steps = {then::speed(1.5, 25), then::turn(side * 70_deg, 130)},
                      .layer = 1});
    }
}

inline Task lines_of_force(Context ctx) {
    const double reach = 0.3 * ctx.field_size().real();
    for (double side : {-1, 1})
        ctx.actor({.type = actors::familiar,
                   .move = move_towards(ctx.pos() + side * reach, 0.12),
                   .color = side > 0 ? colors::orange : colors::cyan})
            .spawn(filings, side);
    for (int line = 0;; ++line) {
        dashed_arc(ctx, reach, 9 + line % 2, hsv(275_deg + 50_deg * math::sin(line * 0.8)));
        ctx.sound(Sound::laser);
        co_await frames(ctx.by_difficulty(90, 72, 60, 52));
    }
}
