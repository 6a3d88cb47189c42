#include <argand/pattern.hpp>
using namespace argand;

// Skeins of butterflies cross the field, leave by one side and come back by the other, a little lower each time.
Task migration(Context ctx) {
    const int per_wing = ctx.param("per_wing", ctx.by_difficulty(3, 4, 5, 6), 1, 16);
    const int period = ctx.param("period", ctx.by_difficulty(56, 42, 36, 30), 10, 200);
    const cmplx heading = cdir(148_deg);
    for (double side = 1;; side = -side) {
        const double hue = ctx.frame() * 1_deg;
        const cmplx lead = ctx.field_centre().real() + side * ctx.rng().range(110, 145) - 30.0i;
        const auto fly = [&](cmplx place, Color color) {
            ctx.fire({.type = bullets::butterfly,
                      .pos = lead + place * heading,
                      .move = move_linear(2.4 * heading),
                      .color = color,
                      .edges = wrap(3, Side::left)});
        };
        fly(0, colors::white);
        for (auto [back, index, t] : line(per_wing, 28, 28 * per_wing).numbered())
            for (cmplx wing : fan(2, 64_deg, -back)) fly(wing, hsv(hue + 40_deg * t));
        co_await frames(period);
    }
}

ARGAND_PATTERN(migration);
