// The ending: the fireflies come home to the river.
#include "cast.hpp"
#include "lantern.hpp"
#include "stages.hpp"

namespace {

// Actors are harmless, so they make good scenery.
Task homecoming(Context ctx) {
    for (int i = 0; i < 150; ++i, co_await frames(5))
        ctx.actor({.type = firefly,
                   .pos = ctx.rng().in_box(0, ctx.field_size()),
                   .move = move_dampen(0.6 * ctx.rng().dir(), cdir(i % 2 == 0 ? 0.7_deg : -0.7_deg)),
                   .steps = {then::fade(1, 50), then::wait(160), then::fade(0, 50), then::vanish()},
                   .scale = ctx.rng().range(0.5, 1.1),
                   .alpha = 0});
}

}  // namespace

Task ending(Context ctx) {
    const BackdropName scenery =
        scrolling({{.file = "art/water.png", .velocity = 0.15i}, {.file = "art/lilies.png", .velocity = 0.2i}});
    const Stage stage(ctx, {.background = scenery, .music = music("music/title.ogg")});
    ctx.spawn(homecoming);
    co_await frames(120);
    co_await say(ctx, rabbit["happy"], "Look, the moon is in the river too. They were watching me all along!");
    co_await say(ctx, frog["happy"], "Old pond, summer night. Somebody has brought rice cakes. I forget the rest.");
    announce(ctx, "Fireflies brought home", std::to_string(counter(ctx, "fireflies")), 200);
    co_await frames(220);
    announce(ctx, "The End", "Now make it yours", 280);
    co_await frames(300);
}
