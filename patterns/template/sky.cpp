// Stage 2: above the clouds, to the rabbit in the moon. The plan is at the bottom.
#include "cast.hpp"
#include "lantern.hpp"
#include "shots.hpp"
#include "stages.hpp"

namespace {

Task toss_sweets(Context ctx, Actor) {
    for (;;) {
        co_await frames(ctx.rng().integer(50, 110));
        for (cmplx vel : fan(ctx.by_difficulty(1, 2, 3, 5), 25_deg, -1.2i))
            ctx.fire({.type = gold_sweet, .move = speed_limited(move_accelerated(vel, 0.03i), 0, 2)});
    }
}

// A file of dumplings hops across the sky. A path gives the place at each time.
Task dumplings(Context ctx, double side, double height) {
    const auto hops = [=](double t) { return cmplx(-2.6 * side * t, -40 * std::abs(std::sin(t / 14))); };
    for (int i = 0; i < 9; ++i, co_await frames(18))
        enemy(ctx, {.pos = {400 + 420 * side, height},
                    .move = move_path(hops),
                    .health = 16,
                    .drops = {.power = i % 2, .points = 1},
                    .steps = {then::wait(330), then::vanish()},
                    .task = toss_sweets,
                    .sprite = critters["dumpling"]});
}

Task dumpling_run(Context ctx) {
    for (double height : {90, 150}) {
        co_await dumplings(ctx, -1, height);
        co_await dumplings(ctx, 1, height + 30);
    }
}

Task lantern_road(Context ctx) {
    for (double reach : {270, 170, 70}) {
        for (double side : {-1, 1}) haunted_lantern(ctx, 400 + side * reach + 110i);
        co_await frames(110);
        co_await dumplings(ctx, reach == 170 ? 1 : -1, 70);
    }
}

Task meet_rabbit(Context ctx) {
    co_await say(ctx, rabbit["happy"], "A guest! Do you like my moon? I've just had it relit.");
    co_await say(ctx, hero(ctx)["startled"], "It's... buzzing.");
    co_await say(ctx, rabbit, "Well, nobody looks up in summer. They all watch the river.");
    co_await say(ctx, hero(ctx)["cross"], "Those are our fireflies. Let them out!");
    co_await say(ctx, rabbit["cross"], "Hold still, then. This is how I make rice cakes.");
}

// Two spirals of crescents cross.
Task new_moons(Context ctx) {
    for (cmplx turn = 1;; turn *= cdir(11_deg)) {
        for (cmplx dir : ring(ctx.by_difficulty(4, 6, 8, 10), I)) {
            ctx.fire({.type = crescent, .move = move_asymptotic_simple(2.2 * dir * turn, 2)});
            ctx.fire({.type = violet_bead, .move = move_asymptotic_simple(1.6 * dir / turn, 2)});
        }
        co_await frames(ctx.by_difficulty(18, 13, 11, 9));
    }
}

// A bullet can have a task too. This one stops, swells, and bursts into sweets.
Task burst(Context ctx, Bullet self) {
    co_await frames(80);
    const cmplx turn = ctx.rng().dir();
    for (cmplx dir : ring(ctx.by_difficulty(10, 14, 18, 24), turn)) {
        ctx.fire({.type = pink_sweet, .move = move_asymptotic(5 * dir, 1.5 * dir, 0.93)});
        ctx.fire({.type = aqua_sweet, .move = move_asymptotic(3 * dir, 0.2 * dir + 1.4i, 0.93)});
    }
    ctx.sound(bell);
    self.kill();
}

Task pound_mochi(Context ctx) {
    for (;; co_await frames(ctx.by_difficulty(160, 125, 105, 90))) {
        cast(ctx);
        ctx.sound(thump);
        ctx.screen().shake(4, 15);
        for (cmplx vel : fan(4, 52_deg, ctx.rng().range(7, 11) * I))
            ctx.fire({.type = mochi,
                      .move = move_dampen(cmplx(vel.real(), vel.imag() / 3), 0.96),
                      .steps = {then::wait(50), then::grow(1.4, 30)},
                      .task = burst});
        for (cmplx vel : speeds(ctx.by_difficulty(1, 3, 4, 5), 2, 3) * ctx.aim())
            ctx.fire({.type = crescent, .move = move_linear(vel)});
        wander(ctx);
    }
}

// Beams give fair warning, then sweep a little way, to and fro.
Task moonbeams(Context ctx) {
    for (double way = 1;; way = -way) {
        co_await frames(60);
        cast(ctx, 60);
        for (cmplx dir : ring(ctx.by_difficulty(7, 9, 12, 16), ctx.rng().dir()))
            ctx.beam({.pos = ctx.pos() + 55 * dir,
                      .dir = dir,
                      .color = colors::blue,
                      .warning = 70,
                      .live = 80,
                      .turn = way * 0.08_deg});
        co_await frames(130);
    }
}

// Lights leave the moon by the golden angle, as seeds lie in a sunflower.
Task borrowed_light(Context ctx) {
    ctx.spawn(moonbeams);
    for (cmplx dir = I;; co_await frames(6))
        for (int light = 0; light < ctx.by_difficulty(3, 5, 8, 11); ++light, dir *= cdir(137.5_deg))
            ctx.fire({.type = light % 3 == 0 ? violet_petal : gold_bead,
                      .pos = ctx.pos() + 55 * dir,
                      .move = move_asymptotic_simple(1.3 * dir, 2)});
}

Task rabbit_yields(Context ctx) {
    co_await frames(90);  // Let the spoils fall first.
    co_await say(ctx, rabbit["startled"], "Oh, they're getting out! Now nobody will look at me.");
    co_await say(ctx, hero(ctx)["happy"], "So come down to the festival. Bring the rice cakes.");
}

}  // namespace

Task sky(Context ctx) {
    const BackdropName scenery = scrolling({{.file = "art/stars.png", .velocity = 0.2i},
                                            {.file = "art/clouds.png", .velocity = 0.7i, .scale = 0.55, .opacity = 0.5},
                                            {.file = "art/clouds.png", .velocity = -0.2 + 1.6i}});
    Stage stage(ctx, {.heading = "Stage 2",  // Small, above the title.
                      .title = "Above the Clouds",
                      .background = scenery,
                      .music = music("music/sky.ogg")});
    stage.waves("Dumplings", dumpling_run);
    stage.waves("Lantern Road", lantern_road);
    stage.talk(meet_rabbit);
    stage.boss({.music = music("music/boss.ogg"), .who = rabbit, .background = shader("art/moon.glsl")},
               {{.attack = new_moons, .health = 2000, .seconds = 20},
                {.spell = "Mallet Sign \"Pounding Mochi\"", .attack = pound_mochi, .health = 3200, .seconds = 30},
                {.spell = "Moon Sign \"Borrowed Light\"",
                 .attack = borrowed_light,
                 .health = 4200,
                 .seconds = 35,
                 .place = 400.0 + 140i,
                 .drops = {.points = 12, .own = {firefly, 30}},
                 .portrait = portraits["rabbit_cross"]}});
    stage.talk(rabbit_yields);
    co_await stage.play();
}
