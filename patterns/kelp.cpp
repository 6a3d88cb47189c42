// A forest of kelp sways in the current, and shoals of small fish dart through it.

#include <argand/pattern.hpp>
using namespace argand;

Task shoals(Context ctx) {
    const int fish = ctx.param("fish", ctx.by_difficulty(8, 13, 18, 24), 0, 60);
    for (double side = 1;; side = -side) {
        for (cmplx dir : ring(fish, ctx.rng().dir()))
            for (double speed : {1.3, 1.45, 1.6})
                ctx.fire({.type = bullets::scale,
                          .move = move_linear(speed * dir),
                          .color = side > 0 ? colors::orange : colors::pink,
                          .steps = {then::turn(side * 40_deg, 120)},
                          .layer = 1});
        co_await frames(65);
    }
}

Task kelp(Context ctx) {
    const int strands = ctx.param("strands", ctx.by_difficulty(4, 5, 6, 7), 1, 12);
    const double sway = ctx.param("sway", ctx.by_difficulty(50, 58, 64, 70), 0, 120);
    const cmplx field = ctx.field_size();
    ctx.spawn(shoals);
    for (double shift = 0.25, side = 1;; shift = 1 - shift, side = -side) {
        ctx.sound(Sound::charge);
        for (double x = shift / strands; x < 1; x += 1.0 / strands) {
            const auto strand = [=](double s, double t) {
                const double wave = math::sin(11 * s - t / 36 + 3 * side * x) + math::sin(27 * s - t / 17 + 9 * x) / 4;
                return cmplx(sway * (0.2 + 0.8 * s) * wave, -(field.imag() + 30) * s);
            };
            ctx.laser({.pos = {x * field.real(), field.imag() + 70},
                       .shape = strand,
                       .color = hsv(95_deg + 85_deg * x),
                       .warning = 60,
                       .live = 240,
                       .taper = 0.25});
        }
        co_await frames(60);
        ctx.sound(Sound::laser);
        co_await frames(250);
    }
}

ARGAND_PATTERN(kelp);
