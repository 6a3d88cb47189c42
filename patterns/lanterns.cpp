// Night falls on a slow drift of petals, seen only by the ship's own light and by lanterns with moths about them.

#include <argand/pattern.hpp>
using namespace argand;

Task blossom(Context ctx) {
    const int sprigs = ctx.param("sprigs", ctx.by_difficulty(7, 11, 15, 19), 1, 40);
    for (cmplx first = ctx.rng().dir();; first *= cdir(137.5_deg)) {
        for (cmplx velocity : ring(sprigs, first) * (1.25 + ring(5, 0.11)))
            ctx.fire({.type = bullets::petal, .move = move_linear(velocity), .color = colors::pink});
        co_await frames(44);
    }
}

void lantern(Context ctx, cmplx place, double side) {
    const Bullet lamp =
        ctx.fire({.type = bullets::orb, .pos = place, .move = move_linear(0.9i), .color = colors::gold});
    ctx.screen().light(lamp, 56);
    for (cmplx wing : ring(ctx.by_difficulty(3, 4, 5, 6), 40))
        ctx.fire({.type = bullets::butterfly,
                  .pos = place + wing,
                  .move = move_orbit(lamp, side * 1_deg),
                  .color = colors::teal});
}

Task lanterns(Context ctx) {
    const double sight = ctx.param("sight", ctx.by_difficulty(90, 80, 72, 64), 20, 300);
    ctx.spawn(blossom);
    co_await frames(60);
    ctx.sound(Sound::charge);
    ctx.screen().darken(1, 150);
    ctx.screen().light(ctx.player(), sight);
    ctx.screen().light(ctx.emitter(), 40);
    for (double side = 1;; side = -side) {
        lantern(ctx, ctx.field_size().real() * (0.5 + side * ctx.rng().range(0.15, 0.4)) - 60i, side);
        co_await frames(130);
    }
}

ARGAND_PATTERN(lanterns);
