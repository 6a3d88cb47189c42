// The demo's last stage: falling stars at the edge of the plane, and the seraph who lets them escape.
#include <argand/pattern.hpp>
using namespace argand;
using namespace argand::game;

// Streaks across the sky, and leaves stars that slowly fall.
Task meteor(Context ctx, Actor drone) {
    for (;;) {
        co_await frames(ctx.by_difficulty(24, 12, 8, 6));
        if (ctx.pos().imag() > fit_to_field(ctx, 300i).imag()) co_return;
        ctx.fire({.type = bullets::star,
                  .move = move_asymptotic(0.2 * drone.vel(), 2i * ctx.rng().scatter(25_deg), 0.985),
                  .color = drone.color(),
                  .delay = 8});
    }
}

Task shower(Context ctx, double side) {
    for (int i = 0; i < 9; ++i) {
        enemy(ctx, {.pos = fit_to_field(ctx, {240 + side * ctx.rng().range(40, 240), -20}),
                    .move = move_linear(4 * I * cdir(side * 52_deg)),
                    .color = side > 0 ? colors::gold : colors::sky,
                    .health = 20,
                    .drops = {.power = i % 2, .points = 1},
                    .task = meteor});
        co_await frames(16);
    }
}

// Spins like a pulsar for four seconds, and leaves.
Task pulse(Context ctx, Actor self, double way) {
    co_await frames(50);
    for (auto [spin, index, t] : fan(34, way * 9_deg).numbered()) {
        for (cmplx vel : ring(ctx.by_difficulty(3, 5, 7, 9), 2.2 * spin))
            ctx.fire(
                {.type = bullets::rice, .move = move_asymptotic_simple(vel, 3), .color = hsv(270_deg + t * 110_deg)});
        ctx.sound(Sound::shot);
        co_await frames(7);
    }
    self.set_move(move_accelerated(0, -0.04i));
}

void pulsar(Context ctx, double side) {
    enemy(ctx, {.type = actors::carrier,
                .pos = fit_to_field(ctx, {240 + 120 * side, -30}),
                .move = move_towards(fit_to_field(ctx, 240 + 120 * side + 120i), 0.05),
                .color = colors::purple,
                .health = 600,
                .drops = {.power = 4, .points = 8}})
        .spawn(pulse, side);
}

Task falling_stars(Context ctx) {
    for (double side : {1, -1}) {
        co_await shower(ctx, side);
        co_await frames(30);
    }
    for (double side : {-1, 1}) {
        pulsar(ctx, side);
        co_await frames(130);
        co_await shower(ctx, -side);
    }
    for (double side : {-1, 1}) ctx.spawn(shower, side);
    co_await frames(330);
}

// A wheel of moths rolls down the field, and each lashes out in turn.
void constellation(Context ctx, cmplx from) {
    from = fit_to_field(ctx, from);
    const Actor hub =
        ctx.actor({.type = actors::unseen, .pos = from, .move = move_ballistic(2.6i, -0.0135i), .lifetime = 400});
    for (auto [spoke, index, t] : ring(6, 55).numbered())
        enemy(ctx, {.type = actors::moth,
                    .pos = from + spoke,
                    .move = move_orbit(hub, 1.4_deg),
                    .color = colors::gold,
                    .health = 95,
                    .drops = {.power = 1, .points = 2}})
            .spawn([start = 70 + 18 * index](Context moth) -> Task {
                co_await frames(start);
                for (int lash = 0; lash < 2; ++lash) {
                    for (cmplx vel : fan(moth.by_difficulty(1, 3, 3, 5), 28_deg, moth.aim()) *
                                         speeds(moth.by_difficulty(3, 3, 5, 5), 2.2, 3.2))
                        moth.fire({.type = bullets::needle, .move = move_linear(vel), .color = colors::orange});
                    moth.sound(Sound::shot);
                    co_await frames(108);
                }
            });
}

Task constellations(Context ctx) {
    for (double side : {-1, 1}) {
        constellation(ctx, 240 + 110 * side - 80i);
        co_await frames(170);
        co_await shower(ctx, -side);
    }
    for (double side : {-1, 1}) pulsar(ctx, side);
    co_await frames(260);
    constellation(ctx, 240.0 - 80i);
    co_await frames(400);
}

// Comets swing out on long curves, and shed stars behind them.
Task tail(Context ctx, Actor head, Color color) {
    for (int shed = 0; shed < ctx.by_difficulty(2, 4, 6, 8); ++shed) {
        co_await frames(ctx.by_difficulty(30, 16, 11, 8));
        ctx.fire({.type = bullets::star,
                  .move = move_asymptotic(0, 1.6 * head.dir() * cdir(150_deg), 0.985),
                  .color = color,
                  .delay = 8});
    }
}

Task perihelion(Context ctx) {
    for (double way = 1;; way = -way) {
        for (cmplx dir : ring(ctx.by_difficulty(8, 11, 13, 15), ctx.rng().dir()))
            ctx.curved_laser({.move = move_linear(3.4 * dir),
                              .color = way > 0 ? colors::cyan : colors::magenta,
                              .nodes = 44,
                              .steps = {then::turn(way * 130_deg, 60), then::turn(-way * 40_deg, 60)}})
                .head()
                .spawn(tail, way > 0 ? colors::gold : colors::sky);
        ctx.sound(Sound::laser);
        co_await frames(ctx.by_difficulty(95, 78, 68, 58));
    }
}

// Six wings of feathers unfold, first one way and then the other.
Task six_wings(Context ctx) {
    for (double way = 1;; way = -way) {
        for (auto [sweep, index, t] : fan(ctx.by_difficulty(5, 9, 11, 15), way * 5_deg, ctx.aim()).numbered()) {
            for (cmplx vel : ring(6, sweep) * speeds(ctx.by_difficulty(2, 3, 3, 4), 1.7 + t, 2.2 + t))
                ctx.fire({.type = bullets::petal,
                          .move = move_asymptotic_simple(vel, 3),
                          .color = mix(way > 0 ? colors::gold : colors::sky, colors::red, t)});
            ctx.sound(Sound::shot);
            co_await frames(4);
        }
        if (way < 0) wander(ctx);
        co_await frames(26);
    }
}

// Seeds sown a golden angle apart wind themselves into the arms of a galaxy.
Task sunflower_galaxy(Context ctx) {
    const cmplx golden = cdir(math::pi * (3 - math::sqrt(5.0)));
    cmplx dir = 1;
    for (int seed = 0;; ++seed) {
        const double way = seed / 900 % 2 == 0 ? 1 : -1;
        dir *= golden;
        if (seed % 13 < ctx.by_difficulty(3, 6, 9, 13))
            ctx.fire({.type = seed % 13 == 0 ? bullets::big_star : bullets::star,
                      .pos = ctx.pos() + 46 * dir,
                      .move = move_linear(2.2 * dir),
                      .color = seed % 13 == 0
                                   ? colors::gold
                                   : hsv(170_deg + seed % 13 * ctx.by_difficulty(50_deg, 28_deg, 19_deg, 15_deg), 0.8),
                      .steps = {then::speed(1.6, 40), then::turn(way * 50_deg, 140)}});
        if (seed % 3 == 0) co_await frames(1);
    }
}

// A black sun: fire whirls off its rim, and beams slant out from behind it.
Task corona(Context ctx) {
    for (double way = 1;; way = -way) {
        const cmplx first = ctx.rng().dir();
        for (cmplx rim : ring(ctx.by_difficulty(6, 9, 12, 14), first))
            ctx.beam({.pos = ctx.pos() + 100 * rim,
                      .dir = rim * cdir(way * 50_deg),
                      .color = colors::gold,
                      .width = 12,
                      .warning = 60,
                      .live = 60});
        for (auto [turn, index, t] : fan(6, way * 4_deg, first).numbered()) {
            for (cmplx rim : ring(ctx.by_difficulty(10, 19, 28, 37), turn))
                ctx.fire({.type = bullets::flame,
                          .pos = ctx.pos() + 100 * rim,
                          .move = move_asymptotic(2.5 * rim * cdir(way * 105_deg), 2 * rim * cdir(way * 15_deg), 0.975),
                          .color = mix(colors::yellow, colors::red, t),
                          .delay = 14});
            ctx.sound(Sound::burst);
            co_await frames(16);
        }
        co_await frames(45);
    }
}

// The Julia set of z -> z^2 + c, by running the map backwards until the pieces have shrunk to the size of a bullet.
void gather(std::vector<cmplx>& points, cmplx c, cmplx z, double size, int depth) {
    points.push_back(z);
    if (size < 0.022 || depth == 22) return;
    for (cmplx root : ring(2, math::sqrt(z - c))) gather(points, c, root, size / (2 * length(root)), depth + 1);
}

// Holds the set up to be seen, and then lets its points escape.
void julia_set(Context ctx, cmplx c, double hue, double way) {
    std::vector<cmplx> points;
    gather(points, c, -0.5 - math::sqrt(0.25 - c), 1, 0);
    for (cmplx z : points) {
        const bool escapes = ctx.rng().chance(ctx.by_difficulty(0.3, 0.6, 0.8, 1));
        ctx.fire({.type = bullets::pellet,
                  .move = move_towards(ctx.pos() + 150 * z, 0.08),
                  .color = hsv(hue + length(z) * 80_deg, 0.85),
                  .steps = {then::wait(150 - static_cast<int>(30 * length(z))),
                            escapes ? then::type(bullets::rice) : then::vanish(),
                            then::head(z * cdir(way * 2 * length(z))), then::speed(1.2 + 0.6 * length(z), 60)}});
    }
}

Task escape_time(Context ctx) {
    const cmplx constants[] = {-0.123 + 0.745i, -1, -0.504 - 0.563i, 0.282 + 0.53i, -0.156 - 1.032i};
    for (int round = 0;; ++round) {
        const double hue = round * 75_deg + 170_deg;
        julia_set(ctx, constants[round % 5], hue, round % 2 == 0 ? 1 : -1);
        ctx.sound(Sound::charge);
        for (int volley = 0; volley < 2; ++volley) {
            co_await frames(45);
            for (cmplx vel : fan(ctx.by_difficulty(1, 3, 5, 7), 20_deg, ctx.aim()) * speeds(3, 2.6, 3.2))
                ctx.fire({.type = bullets::needle, .move = move_linear(vel), .color = colors::white});
        }
        co_await frames(40);
        for (cmplx vel : ring(ctx.by_difficulty(5, 7, 9, 11), 2 * ctx.aim()))
            ctx.fire({.type = bullets::bubble, .move = move_asymptotic_simple(vel, 4), .color = hsv(hue + 120_deg)});
        ctx.sound(Sound::thud);
        co_await frames(std::max(20, 80 - 8 * round));
    }
}

Task stage3(Context ctx) {
    Stage stage(ctx, {.heading = "Final Stage",
                      .title = "The Edge of the Set",
                      .background = Background::nebula,
                      .music = Theme::nebula});
    stage.waves("Falling Stars", falling_stars);
    stage.boss({.name = "Comet Herald",
                .type = actors::carrier,
                .color = colors::cyan,
                .who = {.portrait = {SpriteName("demo/comet_herald"), {120, 160}}, .color = colors::cyan},
                .background = BackdropName("demo/comet_herald")},
               {{.spell = "Comet Sign \"Perihelion\"",
                 .attack = perihelion,
                 .health = 3000,
                 .seconds = 25,
                 .place = fit_to_field(ctx, {240, 160}),
                 .drops = {.power = 8, .points = 8, .bombs = 1}}});
    stage.waves("Constellations", constellations);
    stage.boss(
        {.name = "Julia",
         .type = actors::boss_c,
         .greeting = "Everything escapes in the end. Will you?",
         .farewell = "Bounded, after all... Then let them stay.",
         .music = Theme::eclipse,
         .who = {.portrait = {SpriteName("demo/julia"), {120, 160}}, .color = colors::gold},
         .background = BackdropName("demo/julia")},
        {{.attack = six_wings, .health = 2600, .seconds = 25},
         {.spell = "Golden Sign \"Sunflower Galaxy\"",
          .attack = sunflower_galaxy,
          .health = 6000,
          .place = fit_to_field(ctx, {240, 180})},
         {.spell = "Eclipse Sign \"Corona\"", .attack = corona, .health = 6000, .place = fit_to_field(ctx, {240, 170})},
         {.spell = "Last Word \"Escape Time\"",
          .attack = escape_time,
          .health = 5600,
          .seconds = 50,
          .place = fit_to_field(ctx, {240, 180}),
          .drops = {.points = 30}}});
    co_await stage.play();
}

ARGAND_PATTERN(stage3);
