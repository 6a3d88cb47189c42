// Waves of light enemies, which cross the field in files.
#pragma once

#include "enemies.hpp"

// Two files of kites, each the other's mirror image, plait across the sky. They fire where they cross.
inline Task braid(Context ctx, double side, double height) {
    for (int pair = 0; pair < 10; ++pair) {
        for (double mirror : {-1, 1}) {
            const auto plait = [=](double t) {
                return cmplx(240 + side * (270 - 2.25 * t), height + mirror * 55 * math::sin(t * math::pi / 60));
            };
            const Color color = mirror > 0 ? colors::pink : colors::cyan;
            fly(ctx, {.type = kite, .color = color, .health = 20, .drops = {.power = 1 - pair % 2, .points = pair % 2}},
                240, plait)
                .spawn([=](Context self) -> Task {
                    for (int crossing = 0; crossing < 3; ++crossing) {
                        co_await frames(60);
                        const cmplx down = 2 * I * cdir(mirror * (5_deg + pair * 5_deg));
                        for (cmplx vel : fan(self.by_difficulty(1, 2, 3, 4), 7_deg, down))
                            self.fire({.type = bullets::scale, .move = move_asymptotic_simple(vel, 2), .color = color});
                        self.sound(Sound::shot);
                    }
                });
        }
        co_await frames(14);
    }
}

// Kites wind down a spiral, throwing sparks. Each that gets to the middle bursts into needles that fly at the player.
inline Task vortex(Context ctx, double side) {
    for (int i = 0; i < 14; ++i) {
        const auto spiral = [=](double t) {
            return 240 + 110 * side + 150i - 190 * I * math::exp(cmplx(-0.016, side * 0.04) * t * (1 + t / 300));
        };
        fly(ctx, {.type = kite, .color = colors::orange, .health = 20, .drops = {.power = i % 2, .points = 1}}, 121,
            spiral)
            .spawn([](Context self, Actor body) -> Task {
                for (int spark = 0; spark < 4; ++spark) {
                    co_await frames(30);
                    for (cmplx vel : fan(self.by_difficulty(1, 2, 3, 4), 25_deg, 1.6 * body.dir()))
                        self.fire({.type = bullets::flame, .move = move_linear(vel), .color = colors::red});
                }
                for (cmplx vel : fan(self.by_difficulty(1, 3, 3, 5), 24_deg, self.aim()) *
                                     speeds(self.by_difficulty(2, 2, 4, 4), 2.6, 3.4))
                    self.fire({.type = bullets::needle, .move = move_linear(vel), .color = colors::orange});
                self.sound(Sound::shot);
            });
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

// Moths follow each other round a figure of eight, and each throws a ring of butterflies at the far end of a loop.
inline Task lemniscate(Context ctx) {
    for (int i = 0; i < 12; ++i) {
        const auto eight = [](double t) {
            const double phase = t * math::tau / 240, lean = math::sin(phase);
            return 240.0 + 140i + 200 * lean * cmplx(1, math::cos(phase)) / (2 - lean * lean) + visit(t, 600);
        };
        const Color color = hsv(i * 30_deg, 0.7);
        fly(ctx, {.type = actors::moth, .color = color, .health = 110, .drops = {.power = 1, .points = 3}}, 600, eight)
            .spawn([=](Context self) -> Task {
                for (co_await frames(60);; co_await frames(120)) {
                    for (cmplx vel : ring(self.by_difficulty(6, 10, 14, 18), 1.7 * cdir(i * 8_deg)))
                        self.fire({.type = bullets::butterfly, .move = move_asymptotic_simple(vel, 3), .color = color});
                    self.sound(Sound::burst);
                }
            });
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
    const auto end = [&](double side) {
        return fly(ctx, {.type = zero, .color = colors::lime, .health = 90, .drops = {.points = 3}}, 430,
                   [=](double t) {
                       return cmplx(middle, 1.5 * t - 45) + side * 75 * cdir(0.35 * math::sin(t / 45 + middle));
                   });
    };
    const Actor left = end(-1), right = end(1);
    const auto bar = [=](double s, double) {
        return left.alive() && right.alive() ? s * (right.pos() - left.pos()) : 0;
    };
    const Laser laser =
        ctx.from(left).laser({.shape = bar, .color = colors::lime, .width = 10, .live = forever, .points = 2});
    laser.head().spawn(shed_sparks, laser);
    co_await right.gone();
    laser.kill();
}
