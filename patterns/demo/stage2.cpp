// The demo's second stage: a sky of cut glass, and the geometer who rules its lines.
#include <argand/pattern.hpp>
using namespace argand;
using namespace argand::game;

// A file of drones rules a line across the sky, and glass falls from it.
Task ruler(Context ctx, double side, double height) {
    for (int i = 0; i < 9; ++i) {
        enemy(ctx, {.pos = fit_to_field(ctx, {240 + 260 * side, height}),
                    .move = move_linear(-2.8 * side + 0.3i),
                    .color = colors::violet,
                    .health = 16,
                    .drops = {.power = i % 2, .points = 1}})
            .spawn([](Context drone) -> Task {
                for (;;) {
                    co_await frames(drone.rng().integer(10, drone.by_difficulty(120, 56, 36, 24)));
                    drone.fire(
                        {.type = bullets::shard, .move = move_asymptotic(0.3i, 2.6i, 0.98), .color = colors::violet});
                }
            });
        co_await frames(13);
    }
}

// Throws three polygons, each turned from the last, and leaves.
Task facets(Context ctx, Actor moth, int sides) {
    co_await frames(55);
    for (cmplx corner : ring(3, 2.5 * ctx.aim())) {
        for (cmplx vel : polygon(sides, ctx.by_difficulty(16, 28, 38, 50) / sides, corner))
            ctx.fire({.type = bullets::shard, .move = move_asymptotic_simple(vel, 2), .color = hsv(sides * 50_deg)});
        ctx.sound(Sound::burst);
        co_await frames(45);
    }
    moth.set_move(move_accelerated(0, -0.04i));
}

void cutter(Context ctx, cmplx place, int sides) {
    place = fit_to_field(ctx, place);
    enemy(ctx, {.type = actors::moth,
                .pos = {place.real(), -20},
                .move = move_towards(place, 0.06),
                .color = hsv(sides * 50_deg, 0.6),
                .health = 260,
                .drops = {.power = 3, .points = 4}})
        .spawn(facets, sides);
}

Task ruled_lines(Context ctx) {
    for (double side : {1, -1}) {
        ctx.spawn(ruler, side, 70 + 20 * side);
        co_await frames(140);
    }
    for (int sides : {3, 4, 5, 6}) {
        const double side = sides % 2 == 0 ? 1 : -1;
        cutter(ctx, 240 + 120 * side + 130i, sides);
        co_await frames(90);
        ctx.spawn(ruler, side, 50.0);
        co_await frames(100);
    }
    co_await frames(200);
}

// Takes aim with a thin line, and then means it.
Task surveyor(Context ctx, Actor drone) {
    co_await frames(45);
    drone.set_move({});
    ctx.beam({.dir = ctx.aim(), .color = colors::lime, .width = 10, .warning = 55, .live = 35});
    co_await frames(55);
    for (cmplx vel : ring(ctx.by_difficulty(8, 16, 22, 28), 1.7 * ctx.aim()))
        ctx.fire({.type = bullets::scale, .move = move_linear(vel)});
    co_await frames(50);
    drone.set_move(move_accelerated(0, -0.06i));
}

Task sight_lines(Context ctx) {
    for (double side : {1, -1, 1}) {
        for (cmplx place : line(6, 240 - 190 * side + 60i, 240 + 190 * side + 130i)) {
            place = fit_to_field(ctx, place);
            enemy(ctx, {.pos = {place.real(), -20},
                        .move = move_towards(place, 0.08),
                        .color = colors::lime,
                        .health = 80,
                        .drops = {.power = 1, .points = 2}})
                .spawn(surveyor);
            co_await frames(28);
        }
        co_await frames(70);
        cutter(ctx, 240.0 + 120i, side > 0 ? 4 : 6);
        ctx.spawn(ruler, side, 40.0);
        co_await frames(160);
    }
    co_await frames(140);
}

// White light goes into the glass, and comes out as every colour.
Task refract(Context ctx, Bullet ray) {
    co_await frames(34);
    for (auto [dir, index, t] : fan(7, 13_deg, ray.dir()).numbered())
        ctx.fire({.type = bullets::shard, .move = move_linear((2.4 - 0.7 * t) * dir), .color = hsv(t * 280_deg)});
    ray.kill();
}

Task refraction(Context ctx) {
    for (cmplx spin = ctx.aim();; spin *= cdir(23.7_deg)) {
        for (int burst = 0; burst < 3; ++burst) {
            for (cmplx dir : ring(ctx.by_difficulty(3, 5, 6, 8), spin))
                ctx.fire(
                    {.type = bullets::needle, .move = move_linear(3 * dir), .color = colors::white, .task = refract});
            co_await frames(4);
        }
        ctx.sound(Sound::shot);
        co_await frames(ctx.by_difficulty(34, 24, 18, 14));
    }
}

// Squares within squares, each a little turned.
Task nested_squares(Context ctx) {
    for (double way = 1;; way = -way) {
        for (auto [turn, index, t] : fan(5, way * 11_deg, ctx.aim()).numbered()) {
            for (cmplx vel : polygon(4, ctx.by_difficulty(4, 7, 9, 12), (3.1 - 0.7 * t) * turn))
                ctx.fire({.type = bullets::card,
                          .move = move_asymptotic_simple(vel, 2),
                          .color = mix(colors::pink, way > 0 ? colors::blue : colors::gold, t)});
            ctx.sound(Sound::shot);
            co_await frames(9);
        }
        wander(ctx);
        co_await frames(50);
    }
}

// Beams mark the n-th roots of 1, and stars with n tips grow between them, for one n after another.
Task roots_of_unity(Context ctx) {
    for (int round = 0;; ++round) {
        const int n = 5 + round % 5;
        const double way = round % 2 == 0 ? 1 : -1;
        const cmplx first = ctx.aim() * cdir(-way * math::pi / n);
        for (cmplx root : ring(n, first))
            ctx.beam({.dir = root, .color = hsv(n * 65_deg), .warning = 50, .live = 130, .turn = way * 1.5_deg / n});
        for (auto [turn, index, t] : fan(6, way * 9_deg, first).numbered()) {
            for (cmplx vel : star(n, ctx.by_difficulty(15, 25, 35, 45) / n, 0.62, 2.4 * turn))
                ctx.fire({.type = bullets::rice, .move = move_linear(vel), .color = hsv(n * 65_deg + t * 70_deg)});
            ctx.sound(Sound::chime);
            co_await frames(33);
        }
    }
}

// Ice grows along a line and puts out side shoots. At the thaw, each grain drifts off the way it points.
Task frost(Context ctx, cmplx from, cmplx dir, int grains, int thaw, int depth) {
    for (int i = 1; i <= grains; ++i) {
        const cmplx place = from + 13 * i * dir;
        ctx.fire({.type = bullets::shard,
                  .pos = place,
                  .move = move_linear(0.01 * dir),
                  .color = depth == 0 ? colors::white : (depth == 1 ? colors::cyan : colors::blue),
                  .delay = 3,
                  .steps = {then::wait(thaw - ctx.frame()), then::turn(i * 5_deg), then::speed(1.3 + 0.07 * i, 70)}});
        if (i % 3 == 0 && depth < ctx.by_difficulty(1, 2, 2, 2))
            for (cmplx shoot : fan(2, 120_deg, dir))
                ctx.spawn(frost, place, shoot, (grains - i + 2) / 2, thaw, depth + 1);
        co_await frames(3);
    }
}

Task sixfold_frost(Context ctx) {
    for (;;) {
        for (cmplx arm : ring(6, ctx.rng().dir()))
            ctx.spawn(frost, ctx.pos(), arm, ctx.by_difficulty(11, 12, 13, 14), ctx.frame() + 85, 0);
        ctx.sound(Sound::charge);
        co_await frames(88);
        ctx.sound(Sound::burst);
        wander(ctx);
        co_await frames(ctx.by_difficulty(90, 75, 50, 30));
    }
}

// Shuttles circle the boss, and their threads cross into a net of diamonds.
Task shuttle(Context ctx, Actor self, double way) {
    for (;;) {
        for (int stitch = 0; stitch < 5; ++stitch) {
            ctx.fire({.type = bullets::kunai,
                      .move = move_linear(2 * self.dir() * cdir(-way * 55_deg)),
                      .color = hsv(way > 0 ? 330_deg + 8_deg * stitch : 165_deg + 8_deg * stitch)});
            co_await frames(3);
        }
        co_await frames(ctx.by_difficulty(30, 16, 11, 7));
    }
}

Task woven_glass(Context ctx) {
    for (double way : {1, -1})
        for (cmplx place : ring(ctx.by_difficulty(4, 5, 7, 8), 85i) + ctx.pos())
            ctx.actor({.type = actors::familiar,
                       .pos = place,
                       .move = move_orbit(ctx.emitter(), way * 0.83_deg),
                       .color = way > 0 ? colors::pink : colors::teal})
                .spawn(shuttle, way);
    for (;;) {
        co_await frames(150);
        for (cmplx vel : ring(ctx.by_difficulty(5, 9, 13, 15), 1.5 * ctx.aim()))
            ctx.fire({.type = bullets::orb, .move = move_asymptotic_simple(vel, 3), .color = colors::gold});
        ctx.sound(Sound::thud);
    }
}

Task stage2(Context ctx) {
    Stage stage(ctx, {.heading = "Stage 2",
                      .title = "The Glass Lattice",
                      .background = Background::lattice,
                      .music = Theme::lattice});
    stage.waves("Ruled Lines", ruled_lines);
    stage.boss({.name = "Prism Sentry",
                .type = actors::carrier,
                .color = colors::lime,
                .who = {.portrait = {SpriteName("demo/prism_sentry"), {120, 160}}, .color = colors::lime},
                .background = BackdropName("demo/prism_sentry")},
               {{.spell = "Prism Sign \"Refraction\"",
                 .attack = refraction,
                 .health = 2800,
                 .seconds = 25,
                 .place = fit_to_field(ctx, {240, 160}),
                 .drops = {.power = 8, .points = 8, .bombs = 1}}});
    stage.waves("Sight Lines", sight_lines);
    stage.boss({.name = "Tessella",
                .type = actors::boss_b,
                .greeting = "Every line here is straight. Except yours.",
                .farewell = "An elegant proof. Ask Julia for the rest.",
                .music = Theme::duel,
                .who = {.portrait = {SpriteName("demo/tessella"), {120, 160}}, .color = colors::pink},
                .background = BackdropName("demo/tessella")},
               {{.attack = nested_squares, .health = 2400, .seconds = 25},
                {.spell = "Cycle Sign \"Roots of Unity\"", .attack = roots_of_unity, .health = 3200, .seconds = 35},
                {.spell = "Crystal Sign \"Sixfold Frost\"", .attack = sixfold_frost, .health = 3400, .seconds = 35},
                {.spell = "Lattice Sign \"Woven Glass\"",
                 .attack = woven_glass,
                 .health = 4200,
                 .place = fit_to_field(ctx, {240, 170}),
                 .drops = {.power = 8, .points = 16, .lives = 1}}});
    co_await stage.play();
}

ARGAND_PATTERN(stage2);
