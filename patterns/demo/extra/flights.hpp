// Waves of light enemies, which cross the field in files.
#pragma once

#include "enemies.hpp"

inline Task fire_at_crossings(Context ctx, Actor self, double slant) {
    for (int crossing = 0; crossing < 3; ++crossing) {
        co_await frames(60);
        for (cmplx vel : fan(ctx.by_difficulty(1, 2, 3, 4), 7_deg, 2 * I * cdir(slant)))
            ctx.fire({.type = bullets::scale, .move = move_asymptotic_simple(vel, 2), .color = self.color()});
        ctx.sound(Sound::shot);
    }
}

// Two files of kites, each the other's mirror image, plait across the sky. They fire where they cross.
inline Task braid(Context ctx, double side, double height) {
    for (int pair = 0; pair < 10; ++pair) {
        for (double mirror : {-1, 1}) {
            const auto plait = [=](double t) {
                return cmplx(240 + side * (270 - 2.25 * t), height + mirror * 55 * math::sin(t * math::pi / 60));
            };
            const Enemy weaver{.type = kite,
                               .color = mirror > 0 ? colors::pink : colors::cyan,
                               .health = 20,
                               .drops = {.power = 1 - pair % 2, .points = pair % 2}};
            fly(ctx, weaver, 240, plait).spawn(fire_at_crossings, mirror * (pair + 1) * 5_deg);
        }
        co_await frames(14);
    }
}

inline Task burn_up(Context ctx, Actor self) {
    for (int spark = 0; spark < 4; ++spark) {
        co_await frames(30);
        for (cmplx vel : fan(ctx.by_difficulty(1, 2, 3, 4), 25_deg, 1.6 * self.dir()))
            ctx.fire({.type = bullets::flame, .move = move_linear(vel), .color = colors::red});
    }
    for (cmplx dir : fan(ctx.by_difficulty(1, 3, 3, 5), 24_deg, ctx.aim()))
        for (cmplx vel : dir* speeds(ctx.by_difficulty(2, 2, 4, 4), 2.6, 3.4))
            ctx.fire({.type = bullets::needle, .move = move_linear(vel), .color = colors::orange});
    ctx.sound(Sound::shot);
}

// Kites wind down a spiral, throwing sparks. Each that gets to the middle bursts into needles that fly at the player.
inline Task vortex(Context ctx, double side) {
    const auto spiral = [=](double t) {
        return 240 + 110 * side + 150i - 190i * math::exp(cmplx(-0.016, side * 0.04) * t * (1 + t / 300));
    };
    for (int i = 0; i < 14; ++i) {
        const Enemy diver{.type = kite, .color = colors::orange, .health = 20, .drops = {.power = i % 2, .points = 1}};
        fly(ctx, diver, 121, spiral).spawn(burn_up);
        co_await frames(11);
    }
}

// The wake of a kite hangs in the air, and then peels away from its curve.
inline Task wake(Context ctx, Actor self, double side) {
    for (co_await frames(ctx.rng().integer(1, 12));; co_await frames(ctx.by_difficulty(36, 20, 14, 10)))
        if (ctx.on_field(ctx.pos()))
            ctx.fire({.type = bullets::shard,
                      .move = move_linear(0.01 * self.dir() * cdir(side * 70_deg)),
                      .color = self.color(),
                      .delay = 8,
                      .steps = {then::wait(40), then::speed(1.7, 70)}});
}

// Kites dive down the middle and sweep out to both sides, along the hyperbolas x y = c.
inline Task hyperbolas(Context ctx, Color color) {
    for (double c : {900, 2000, 3600, 5600, 8000, 11000, 14500}) {
        for (double side : {-1, 1}) {
            const auto branch = [=](double t) {
                const double gap = 3.4 * t - 340, sum = math::sqrt(gap * gap + 4 * c);  // x - y and x + y
                return cmplx(240 + side * (sum + gap) / 2, 320 - (sum - gap) / 2);
            };
            fly(ctx, {.type = kite, .color = color, .health = 55, .drops = {.points = 2}}, 185, branch)
                .spawn(wake, side);
        }
        co_await frames(16);
    }
}

inline Task butterflies(Context ctx, Actor self, cmplx turn) {
    for (co_await frames(60);; co_await frames(120)) {
        for (cmplx vel : ring(ctx.by_difficulty(6, 10, 14, 18), 1.7 * turn))
            ctx.fire({.type = bullets::butterfly, .move = move_asymptotic_simple(vel, 3), .color = self.color()});
        ctx.sound(Sound::burst);
    }
}

// Moths follow each other round a figure of eight, and each throws a ring of butterflies at the far end of a loop.
inline Task lemniscate(Context ctx) {
    const auto eight = [](double t) {
        const double phase = t * math::tau / 240, lean = math::sin(phase);
        return 240.0 + 140i + 200 * lean * cmplx(1, math::cos(phase)) / (2 - lean * lean) + visit(t, 600);
    };
    for (auto [turn, index, t] : fan(12, 8_deg).numbered()) {
        const Enemy dancer{
            .type = actors::moth, .color = hsv(t * 330_deg, 0.7), .health = 110, .drops = {.power = 1, .points = 3}};
        fly(ctx, dancer, 600, eight).spawn(butterflies, turn);
        co_await frames(20);
    }
}

// Sparks fall from a laser while it lives.
inline Task shed_sparks(Context ctx, Laser laser) {
    for (;; co_await frames(ctx.by_difficulty(40, 22, 15, 11)))
        if (const cmplx at = laser.pos(ctx.rng().real()); laser.is_live() && at.imag() < ctx.field_centre().imag())
            ctx.fire({.type = bullets::pellet,
                      .pos = at,
                      .move = move_asymptotic(1.5i, 2.8i * ctx.rng().scatter(30_deg), 0.97)});
}

// Two zeros lower a laser between them, like a bar. Shoot either of them, and it is gone.
inline Task chord(Context ctx, double middle) {
    const auto path = [=](double side) {
        return
            [=](double t) { return cmplx(middle, 1.5 * t - 45) + side * 75 * cdir(0.35 * math::sin(t / 45 + middle)); };
    };
    const Enemy bearer{.type = zero, .color = colors::lime, .health = 90, .drops = {.points = 3}};
    const Actor left = fly(ctx, bearer, 430, path(-1)), right = fly(ctx, bearer, 430, path(1));
    const auto bar = [=](double s, double) {
        return left.alive() && right.alive() ? s * (right.pos() - left.pos()) : 0;
    };
    const Laser laser =
        ctx.from(left).laser({.shape = bar, .color = colors::lime, .width = 10, .live = forever, .points = 2});
    laser.head().spawn(shed_sparks, laser);
    co_await right.gone();
    laser.kill();
}
