#include <argand/pattern.hpp>
using namespace argand;

// Rainbow walls sink down the field, and the one door in each leads along a winding road.
Task gates(Context ctx) {
    const double gap = ctx.param("gap", ctx.by_difficulty(110.0, 84.0, 66.0, 52.0), 20.0, 300.0);
    const int period = ctx.param("period", ctx.by_difficulty(44, 36, 30, 26), 10, 120);
    const double width = ctx.field_size().real();
    const int bricks = 1 + static_cast<int>(width / 7.5);
    for (;;) {
        const double time = ctx.frame();
        const cmplx door = width / 2 + 110 * math::sin(time / 85) + 50 * math::sin(time / 47);
        for (cmplx brick : wall(bricks, 0, width, door, gap)) {
            const double away = distance(brick, door) - gap / 2;
            ctx.fire({.type = bullets::ball,
                      .pos = brick - 10.0i,
                      .move = move_linear(1.7i),
                      .color = hsv(50_deg - away * 0.6_deg)});
        }
        co_await frames(period);
    }
}

ARGAND_PATTERN(gates);
