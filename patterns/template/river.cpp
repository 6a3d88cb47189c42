// Stage 1: up a river of lotuses, to the frog who rules it. The plan is at the bottom.
#include "cast.hpp"
#include "lantern.hpp"
#include "shots.hpp"
#include "stages.hpp"

namespace {

// An enemy's task fires from that enemy, and ends when it is shot down.
Task spit(Context ctx, Actor) {
    co_await frames(50);
    const int ways = ctx.by_difficulty(1, 1, 3, 3);  // Easy, Normal, Hard and Lunatic.
    for (cmplx vel : fan(ways, 16_deg, ctx.aim()) * speeds(ctx.by_difficulty(1, 2, 2, 3), 2, 2.6))
        ctx.fire({.type = aqua_drop, .move = move_linear(vel)});
    ctx.sound(plink);
}

// Dragonflies dart in, hover, and dart off. `side` is -1 for the left, and 1 for the right.
Task dragonflies(Context ctx, double side) {
    for (cmplx place : line(8, 400 + 330 * side, 400 - 30 * side)) {
        enemy(ctx, {.pos = place - 20i,
                    .move = move_linear(ctx.rng().range(5, 9) * I),
                    .drops = {.power = 1},
                    .steps = {then::speed(0, 40), then::wait(70), then::turn(side * 135_deg), then::speed(4, 40)},
                    .task = spit,
                    .sprite = critters["dragonfly"]});
        co_await frames(12);
    }
}

// A run of waves. The field is 800 wide and 450 high, and there are 60 frames in a second.
Task reeds(Context ctx) {
    for (double side : {-1, 1, -1, 1}) {
        ctx.spawn(dragonflies, side);
        co_await frames(150);
    }
}

Task procession(Context ctx) {
    announce(ctx, "Gather fireflies until your lantern flares", "Break the lanterns!", 120);
    for (double side : {-1, 1, -1}) {
        for (cmplx place : line(3, 400 + 240 * side + 80i, 400 - 40 * side + 140i)) {
            haunted_lantern(ctx, place);
            co_await frames(60);
        }
        co_await dragonflies(ctx, -side);
    }
}

// The hero is whoever flies the ship. The faces are listed in cast.hpp.
Task meet_frog(Context ctx) {
    co_await say(ctx, hero(ctx), "The festival is tonight, and there's not a firefly on the river.");
    co_await say(ctx, frog["happy"], "Dark, isn't it? Perfect for poetry. Shall I recite?");
    co_await say(ctx, hero(ctx)["cross"], "You ate them, didn't you?");
    co_await say(ctx, frog["cross"], "I never eat anything that glows! For that, you shall hear all of it.");
}

// An attack is any pattern. It may loop for ever: the end of its phase stops it.
Task croak(Context ctx) {
    for (;; co_await frames(50)) {
        for (int croaks = 0; croaks < 3; ++croaks, co_await frames(24)) {
            for (cmplx vel : ring(ctx.by_difficulty(8, 12, 16, 20), ctx.aim()) * fan(3, 4_deg, 2))
                ctx.fire({.type = croaks == 1 ? blue_drop : aqua_drop, .move = move_asymptotic_simple(vel, 4)});
            ctx.sound(plink);
        }
        wander(ctx);
    }
}

// A drop is lobbed to `place`, and rings spread from where it lands.
Task splash(Context ctx, cmplx place) {
    ctx.fire({.type = blue_drop, .move = move_lob(ctx.pos(), place, 0.16i, 50), .lifetime = 50, .scale = 2});
    co_await frames(50);
    ctx.sound(plink, place);
    const cmplx turn = ctx.rng().dir();
    for (int ripple = 0; ripple < 3; ++ripple, co_await frames(15))
        for (cmplx vel : ring(ctx.by_difficulty(14, 22, 28, 34), 1.3 * turn))
            ctx.fire({.type = ripple == 0 ? blue_bead : aqua_drop, .pos = place, .move = move_linear(vel), .delay = 8});
}

Task old_pond(Context ctx) {
    for (double side = 1;; side = -side) {
        cast(ctx, 20);
        ctx.spawn(splash, ctx.rng().in_box(400 + 70 * side + 70i, 400 + 310 * side + 160i));
        co_await frames(ctx.by_difficulty(70, 52, 42, 34));
    }
}

// Each flower is the outline of its petals, used as velocities, so it keeps its shape as it opens.
Task lotus(Context ctx) {
    const int petals = ctx.param("petals", 8, 3, 16);  // The workbench shows a slider for it.
    for (double way = 1;; way = -way) {
        const cmplx turn = ctx.rng().dir();
        for (cmplx dir : ring(petals * ctx.by_difficulty(6, 9, 12, 15))) {
            const cmplx vel = turn * dir * (1.4 + 0.55 * std::abs(std::sin(petals * angle(dir) / 2)));
            ctx.fire({.type = way > 0 ? pink_petal : violet_petal,
                      .move = move_asymptotic_simple(vel, 3),
                      .steps = {then::wait(40), then::turn(way * 30_deg, 90)}});
        }
        ctx.sound(bell);
        co_await frames(ctx.by_difficulty(85, 64, 50, 38));
    }
}

Task frog_yields(Context ctx) {
    co_await frames(90);  // Let the spoils fall first.
    co_await say(ctx, frog["startled"], "Enough! They went up, all in a line. Does the moon not look rather bright?");
    co_await say(ctx, hero(ctx)["happy"], "Then up we go.");
}

}  // namespace

Task river(Context ctx) {
    const BackdropName scenery =
        scrolling({{.file = "art/water.png", .velocity = 0.45i},
                   {.file = "art/lilies.png", .velocity = 0.7i},
                   {.file = "art/mist.png", .velocity = 0.3 + 1.2i, .scale = 4, .opacity = 0.1}});
    Stage stage(ctx, {.heading = "Stage 1",  // Small, above the title.
                      .title = "The Lotus River",
                      .background = scenery,
                      .music = music("music/river.ogg")});
    stage.waves("Reeds", reeds);
    stage.waves("Procession", procession);
    stage.talk(meet_frog);
    stage.boss({.music = music("music/boss.ogg"), .who = frog, .background = shader("art/pond.glsl")},
               {{.attack = croak, .health = 1600, .seconds = 20},
                {.spell = "雨符「古池の波紋」", .attack = old_pond, .health = 2600, .seconds = 30},
                {.spell = "Lotus Sign \"A Poem in Eight Petals\"",
                 .attack = lotus,
                 .health = 3000,
                 .seconds = 30,
                 .drops = {.power = 8, .bombs = 1, .own = {firefly, 12}},
                 .portrait = portraits["frog_cross"]}});
    stage.talk(frog_yields);
    co_await stage.play();
}
