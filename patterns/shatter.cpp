// A rose window is glazed pane by pane and then shatters, and its glass flies past the player in slow motion.

#include <argand/pattern.hpp>
using namespace argand;

Task glaze(Context ctx, Group glass) {
    const int panes = ctx.param("panes", ctx.by_difficulty(8, 10, 12, 14), 3, 24);
    const int shards = ctx.param("shards", ctx.by_difficulty(7, 9, 11, 12), 3, 24);
    cmplx first = 33 * ctx.rng().dir();
    for (Color color : {colors::gold, colors::red, colors::violet, colors::sky}) {
        ctx.sound(Sound::chime);
        for (cmplx pane : ring(panes, first)) {
            for (cmplx edge : ring(shards, 0.24 * pane))
                ctx.fire({.type = bullets::shard,
                          .pos = ctx.pos() + pane + edge,
                          .move = move_dampen(0.002 * edge, 0.9),
                          .color = color,
                          .delay = 16,
                          .group = glass});
            co_await frames(2);
        }
        first *= 1.55 * cdir(180_deg / panes);
    }
}

Task shatter(Context ctx) {
    const Group glass = ctx.group("glass");
    ctx.emitter().set_pos(ctx.pos() + 30i);
    for (double twist = 12_deg;; twist = -twist) {
        co_await glaze(ctx, glass);
        ctx.sound(Sound::charge);
        co_await frames(50);

        ctx.sound(Sound::explosion);
        ctx.screen().shake(7, 16);
        ctx.screen().slow_motion(0.3, 16);
        glass.steer([=](Bullet shard) {
            const cmplx out = shard.pos() - ctx.pos();
            return move_linear((3.2 * cnormalize(out) + out / 40) * cdir(twist) + 0.25 * shard.dir());
        });
        co_await frames(85);
        ctx.screen().slow_motion(1, 20);
        co_await frames(30);
    }
}

ARGAND_PATTERN(shatter);
