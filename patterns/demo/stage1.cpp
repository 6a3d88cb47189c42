// The demo's first stage: shoals and lanterns on a moonlit sea, and the moth who keeps its tides.
#include <argand/pattern.hpp>
using namespace argand;
using namespace argand::game;

// One quick shot at the player, or a few.
Task dart(Context ctx) {
    co_await frames(ctx.rng().integer(25, 60));
    for (cmplx vel :
         fan(ctx.by_difficulty(1, 1, 3, 5), 14_deg, ctx.aim()) * speeds(ctx.by_difficulty(1, 2, 2, 3), 2, 2.6))
        ctx.fire({.type = bullets::rice, .move = move_asymptotic_simple(vel, 2), .color = colors::teal});
    ctx.sound(Sound::shot);
}

// A line of drones that dives in from one side and curls away to the other.
Task shoal(Context ctx, double side) {
    for (int i = 0; i < 10; ++i) {
        enemy(ctx, {.pos = fit_to_field(ctx, {240 + 180 * side, -20}),
                    .move = move_linear(3.2i),
                    .health = 6,
                    .drops = {.power = 1 - i % 2, .points = i % 2},
                    .steps = {then::wait(25), then::turn(side * 115_deg, 110)}})
            .spawn(dart);
        co_await frames(11);
    }
}

// Hovers, opens three rings of petals, and flutters off.
Task blossom(Context ctx, Actor moth) {
    co_await frames(60);
    for (Color color : {colors::pink, colors::magenta, colors::violet}) {
        for (cmplx vel : ring(ctx.by_difficulty(7, 11, 15, 19), ctx.rng().dir()) * fan(3, 4_deg, 1.8))
            ctx.fire({.type = bullets::petal, .move = move_asymptotic_simple(vel, 4), .color = color});
        ctx.sound(Sound::burst);
        co_await frames(55);
    }
    moth.set_move(move_accelerated(0, -0.04i));
}

void moth(Context ctx, cmplx place) {
    place = fit_to_field(ctx, place);
    enemy(ctx, {.type = actors::moth,
                .pos = {place.real(), -20},
                .move = move_towards(place, 0.05),
                .health = 130,
                .drops = {.power = 3, .points = 3}})
        .spawn(blossom);
}

Task shallows(Context ctx) {
    for (double side : {-1, 1, -1, 1}) {
        ctx.spawn(shoal, side);
        co_await frames(135);
    }
    for (cmplx place : {120.0 + 130.0i, 360.0 + 130.0i, 240.0 + 90.0i}) {
        moth(ctx, place);
        co_await frames(130);
    }
    for (double side : {-1, 1}) ctx.spawn(shoal, side);
    co_await frames(300);
}

// A swell of drones rolls down the whole sea, and sheds a line of spray.
Task breaker(Context ctx, double side) {
    for (cmplx place : line(12, 240 - 210 * side, 240 + 210 * side)) {
        enemy(ctx, {.pos = fit_to_field(ctx, place - 20i),
                    .move = move_ballistic(5i, -0.06i),
                    .color = colors::sky,
                    .health = 6})
            .spawn([](Context drone) -> Task {
                co_await frames(70);
                for (cmplx vel : speeds(drone.by_difficulty(1, 2, 4, 6), 1.4, 2.8) * I)
                    drone.fire({.type = bullets::ring, .move = move_linear(vel), .color = colors::sky});
            });
        co_await frames(7);
    }
}

Task open_water(Context ctx) {
    for (double side : {1, -1, 1, -1}) {
        ctx.spawn(breaker, side);
        co_await frames(100);
        moth(ctx, 240 + 130 * side + 120i);
        co_await frames(110);
    }
    for (double side : {-1, 1}) ctx.spawn(shoal, side);
    co_await frames(150);
    for (double side : {-1, 1}) moth(ctx, 240 + 90 * side + 100i);
    co_await frames(330);
}

// Lanterns are tossed up, and open into wreaths of light that widen as they sink.
Task lantern(Context ctx, Bullet light) {
    co_await frames(70);
    const cmplx drift = 1.45i;
    for (cmplx dir : ring(ctx.by_difficulty(12, 14, 16, 18), light.dir())) {
        ctx.fire({.move = move_asymptotic(3 * dir, drift + 0.16 * dir, 0.92), .color = light.color()});
        ctx.fire({.type = bullets::pellet, .move = move_asymptotic(1.8 * dir, drift + 0.08 * dir, 0.92)});
    }
    ctx.sound(Sound::chime);
    light.kill();
}

Task drifting_lights(Context ctx) {
    for (int toss = 0;; ++toss) {
        const double reach = 6.5 * math::sin(toss * 137.5_deg + 1);
        ctx.fire({.type = bullets::orb,
                  .move = move_dampen(reach - 2.5i, 0.965),
                  .color = hsv(45_deg - toss % 4 * 28_deg),
                  .task = lantern});
        if (toss % 4 == 3)
            for (cmplx vel : fan(ctx.by_difficulty(1, 3, 5, 7), 17_deg, 2.2 * ctx.aim()))
                ctx.fire({.type = bullets::flame, .move = move_asymptotic_simple(vel, 2), .color = colors::cyan});
        co_await frames(ctx.by_difficulty(76, 52, 35, 24));
    }
}

// Two wings of scales beat open and shut.
Task wingbeats(Context ctx) {
    for (;;) {
        for (cmplx sweep : fan(18, 7_deg, ctx.rng().dir())) {
            for (cmplx dir : ring(ctx.by_difficulty(3, 5, 6, 8), sweep)) {
                ctx.fire(
                    {.type = bullets::scale, .move = move_asymptotic_simple(2.3 * I * dir, 3), .color = colors::cyan});
                ctx.fire(
                    {.type = bullets::scale, .move = move_asymptotic_simple(1.9 * I / dir, 3), .color = colors::blue});
            }
            ctx.sound(Sound::shot);
            co_await frames(4);
        }
        wander(ctx);
        co_await frames(45);
    }
}

// Scalloped rings swell and ebb; the way through is along the troughs.
Task spring_and_neap(Context ctx) {
    const int lobes = ctx.by_difficulty(6, 8, 10, 12);
    for (int wave = 0;; ++wave) {
        const cmplx turn = cdir(wave * 11_deg);
        for (cmplx dir : ring(lobes))
            for (cmplx bend : fan(ctx.by_difficulty(7, 7, 8, 8), 32_deg / lobes)) {
                const cmplx vel = turn * dir * bend * (1.5 + 0.45 * math::cos(lobes * angle(bend)));
                ctx.fire({.type = wave % 2 == 0 ? bullets::ball : bullets::ring,
                          .move = move_asymptotic(3.2 * vel, vel, 0.94),
                          .color = hsv(200_deg + 35_deg * math::sin(wave * 0.7)),
                          .steps = {then::wait(70), then::turn(wave % 2 == 0 ? 24_deg : -24_deg, 90)}});
            }
        ctx.sound(Sound::burst);
        co_await frames(ctx.by_difficulty(62, 38, 29, 23));
    }
}

// Crescent moons wheel outward, and grow as they go.
Task waxing_crescents(Context ctx) {
    for (double way = 1;; way = -way) {
        for (cmplx dir : ring(ctx.by_difficulty(5, 7, 8, 10), ctx.aim() * cdir(-way * 27_deg)))
            for (auto [rim, index, t] : fan(13, 19_deg).numbered()) {
                const auto fire = [&](cmplx shape, TypeRef type, Color color) {
                    ctx.fire({.type = type,
                              .move = move_linear(dir * (1.9 + 0.36 * shape * I * way)),
                              .color = color,
                              .steps = {then::turn(way * 40_deg, 100)}});
                };
                fire(rim, bullets::ball, way > 0 ? colors::gold : colors::violet);
                if (index % 12 != 0) fire(rim - 0.55 * math::sin(t * math::pi), bullets::pellet, colors::white);
            }
        ctx.sound(Sound::chime);
        co_await frames(ctx.by_difficulty(45, 34, 30, 27));
        for (cmplx vel : ring(ctx.by_difficulty(10, 20, 26, 32), 1.3 * ctx.rng().dir()))
            ctx.fire({.type = bullets::star, .move = move_asymptotic_simple(vel, 6), .color = colors::sky});
        if (way < 0) wander(ctx);
        co_await frames(ctx.by_difficulty(45, 34, 30, 27));
    }
}

// Two flights of moths wheel out of the light and cross, while the flame itself reaches for the player.
Task drawn_to_the_flame(Context ctx) {
    for (;;) {
        for (auto [turn, index, t] : fan(6, 7_deg).numbered()) {
            for (cmplx dir : ring(ctx.by_difficulty(6, 10, 13, 16), I))
                for (double way : {-1, 1})
                    ctx.fire({.type = bullets::butterfly,
                              .move = move_linear((6.5 - 3.5 * t) * (way > 0 ? dir * turn : dir / turn)),
                              .color = hsv(way > 0 ? 190_deg + t * 70_deg : 340_deg - t * 50_deg, 0.8),
                              .steps = {then::speed(1.5, 40), then::turn(way * 75_deg, 50),
                                        then::turn(-way * 50_deg, 100)}});
            ctx.sound(Sound::shot);
            co_await frames(10);
        }
        co_await frames(50);
        for (cmplx vel : fan(ctx.by_difficulty(1, 3, 3, 5), 25_deg, ctx.aim()) * speeds(6, 2, 3.4))
            ctx.fire({.type = bullets::flame, .move = move_linear(vel)});
        ctx.sound(Sound::burst);
        wander(ctx);
        co_await frames(ctx.by_difficulty(70, 45, 35, 25));
    }
}

Task stage1(Context ctx) {
    Stage stage(
        ctx, {.heading = "Stage 1", .title = "The Moonlit Tide", .background = Background::tide, .music = Theme::tide});
    stage.waves("The Shallows", shallows);
    stage.boss({.name = "Lantern Ray",
                .type = actors::carrier,
                .color = colors::orange,
                .who = {.portrait = {SpriteName("demo/lantern_ray"), {120, 160}}, .color = colors::orange},
                .background = BackdropName("demo/lantern_ray")},
               {{.spell = "Lantern Sign \"Drifting Lights\"",
                 .attack = drifting_lights,
                 .health = 2000,
                 .seconds = 25,
                 .place = fit_to_field(ctx, {240, 160}),
                 .drops = {.power = 8, .points = 8, .bombs = 1}}});
    stage.waves("Open Water", open_water);
    stage.boss({.name = "Selene",
                .type = actors::boss_a,
                .greeting = "Who stirs my sea at this hour?",
                .farewell = "Go up, then. The stars are coming loose.",
                .music = Theme::duel,
                .who = {.portrait = {SpriteName("demo/selene"), {120, 160}}, .color = colors::cyan},
                .background = BackdropName("demo/selene")},
               {{.attack = wingbeats, .health = 1800, .seconds = 25},
                {.spell = "Tide Sign \"Spring and Neap\"", .attack = spring_and_neap, .health = 2600, .seconds = 35},
                {.spell = "Moon Sign \"Waxing Crescents\"", .attack = waxing_crescents, .health = 2600, .seconds = 35},
                {.spell = "Moth Sign \"Drawn to the Flame\"",
                 .attack = drawn_to_the_flame,
                 .health = 3000,
                 .drops = {.power = 8, .points = 16, .lives = 1}}});
    co_await stage.play();
}

ARGAND_PATTERN(stage1);
