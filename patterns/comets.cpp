// Comets swing out on wide arcs, and the dust that they leave hangs a moment before it feathers apart.

#include <argand/pattern.hpp>
using namespace argand;

Task shed_dust(Context ctx, Bullet comet) {
    const int period = ctx.param("period", ctx.by_difficulty(12, 7, 6, 5), 1, 30);
    while (ctx.on_field(comet.pos())) {
        for (cmplx side : fan(2, 220_deg, comet.dir()))
            ctx.fire({.type = bullets::shard,
                      .move = move_linear(0.15 * side),
                      .color = mix(comet.color(), colors::white, 0.15),
                      .delay = 6,
                      .steps = {then::wait(24), then::speed(1.4, 90)}});
        co_await frames(period);
    }
}

const BulletType comet = derive(bullets::big_star, {.scale = 1.2, .task = shed_dust});

Task comets(Context ctx) {
    const int count = ctx.param("count", ctx.by_difficulty(4, 5, 5, 6), 1, 12);
    for (double side = 1;; side = -side) {
        for (cmplx dir : ring(count, ctx.rng().dir()))
            ctx.fire({.type = comet,
                      .move = move_linear(3 * dir),
                      .color = side > 0 ? colors::cyan : colors::magenta,
                      .steps = {then::turn(side * 110_deg, 100)}});
        ctx.sound(Sound::burst);
        co_await frames(130);
    }
}

ARGAND_PATTERN(comets);
