#pragma once

#include "argand/pattern.hpp"
#include "argand/world/setup.hpp"

// Small patterns whose geometry is known.
namespace argand::test {

inline constexpr cmplx origin{240, 140};

/// A ring of six balls, once, at a speed of 2.
inline Task hexagon(Context ctx) {
    for (const cmplx dir : ring(6)) ctx.fire({.move = move_linear(2 * dir)});
    co_return;
}

/// A row of balls from edge to edge that comes down the field. `opening` is the room between the hitboxes on either
/// side of `middle`; with none, the wall is sealed.
struct Wall {
    double y = 0;
    double speed = 3;
    double middle = 240;
    double opening = 0;
    int frame = 0;

    Task operator()(Context ctx) const {
        constexpr double radius = 4, spacing = 5;
        co_await frames(frame);
        const double width = ctx.field_size().real();
        for (double away = opening == 0 ? spacing / 2 : opening / 2 + radius; away < width; away += spacing)
            for (const double x : {middle - away, middle + away})
                if (ctx.on_field(x, radius)) ctx.fire({.pos = cmplx(x, y), .move = move_linear(speed * I)});
    }
};

/// A disc about a point, which hits on one frame only.
inline Pattern blast(cmplx centre, double radius, int frame) {
    return [=](Context ctx) -> Task {
        co_await frames(frame - 1);
        const Bullet ball = ctx.fire({.pos = centre, .keep = true, .scale = radius / 4});
        co_await frames(1);
        ball.kill();
    };
}

/// Rings that turn, of which about `count` bullets are alive at once. It never looks at the player.
inline Task blind_storm(Context ctx, int count) {
    for (cmplx spin = 1;; spin *= cdir(11.3_deg)) {
        for (const cmplx dir : ring(count / 60, spin)) {
            const double speed = ctx.rng().range(1.2, 2);
            ctx.fire({.type = bullets::rice, .move = move_linear(speed * dir)});
        }
        co_await frames(3);
    }
}

/// Such rings, each with a bullet that heads for the player, and quick aimed fans.
inline Task aimed_storm(Context ctx, int count) {
    for (int volley = 0;; ++volley) {
        for (const cmplx dir : ring(count / 30, ctx.aim())) ctx.fire({.move = move_linear(1.6 * dir)});
        for (int i = -1; i <= 1 && volley % 4 == 0; ++i)
            ctx.fire({.type = bullets::kunai, .move = move_linear(4 * ctx.aim() * cdir(i * 8_deg))});
        co_await frames(6);
    }
}

}  // namespace argand::test
