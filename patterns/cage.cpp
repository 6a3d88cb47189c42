// Two turning hexagons close around the player and carry them through a hail of rings, then fly apart.

#include <argand/pattern.hpp>
using namespace argand;

Task hail(Context ctx) {
    const int count = ctx.param("hail", ctx.by_difficulty(14, 22, 30, 38), 0, 90);
    for (;;) {
        for (cmplx dir : ring(count, ctx.rng().dir()))
            ctx.fire({.type = bullets::star, .move = move_linear(1.7 * dir), .color = colors::gold});
        co_await frames(30);
    }
}

Task cage(Context ctx) {
    const double radius = ctx.param("radius", ctx.by_difficulty(120.0, 105.0, 95.0, 85.0), 50.0, 200.0);
    ctx.spawn(hail);
    for (double side = 1;; side = -side) {
        const Actor hub = ctx.actor({.type = actors::unseen, .pos = ctx.player().pos()});
        for (double way : {1, -1})
            for (cmplx bar : polygon(6, 8, radius + 10 * way))
                ctx.fire({.type = bullets::ring,
                          .pos = hub.pos() + bar,
                          .move = move_orbit(hub, way * 0.9_deg),
                          .color = way > 0 ? colors::cyan : colors::magenta,
                          .delay = 30});
        ctx.sound(Sound::charge);
        co_await frames(45);
        hub.set_move(move_arrive(ctx.field_centre() + 120.0i + 100 * side, 180));
        co_await frames(220);
        hub.kill();  // Without their parent, the bars fly off along their tangents.
        co_await frames(70);
    }
}

ARGAND_PATTERN(cage);
