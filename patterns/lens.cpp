// A lattice sinks across the field, and a wandering lens swells it and fades it to nothing: the way through.

#include <argand/pattern.hpp>
using namespace argand;

Task lens(Context ctx) {
    const int columns = ctx.param("columns", ctx.by_difficulty(14, 18, 22, 27), 2, 40);
    const double radius = ctx.param("radius", ctx.by_difficulty(125.0, 115.0, 105.0, 95.0), 20.0, 200.0);
    const double pitch = ctx.field_size().real() / columns, sink = 1.1;
    const auto wander = [=](double t) { return 130 * math::sin(t / 110) + 70.0i * math::sin(t / 73); };
    const Actor glass = ctx.actor({.type = bullets::bubble,
                                   .pos = ctx.field_centre() + 110.0i,
                                   .move = move_path(wander),
                                   .color = colors::sky,
                                   .keep = true,
                                   .scale = radius / 38,
                                   .blend = Blend::additive,
                                   .alpha = 0.2});
    for (int row = 0;; co_await frames(1)) {
        if (ctx.frame() * sink >= row * pitch * 0.87) {
            const double left = pitch * (row++ % 2 == 0 ? 0.25 : 0.75);
            for (cmplx home : line(columns + 2, left - pitch, left + pitch * columns))
                ctx.fire({.pos = home - 30.0i, .move = move_linear(sink * I), .value = home.real()});
        }
        const double sway = 16 * math::sin(ctx.frame() / 60.0);
        for (Bullet bead : ctx.bullets()) {
            const cmplx home(bead.value() + sway, sink * (bead.age() + 1) - 30);
            const double depth = ease_in_out(1 - distance(home, glass.pos()) / radius);
            bead.move_to(home + (home - glass.pos()) * depth);
            bead.set_alpha(1 - ease_in_out(2.5 * depth) * 0.8);
            bead.set_color(hsv(255_deg - 110_deg * depth + home.imag() / 600));
            if (!ctx.on_field(home, pitch + 40)) bead.kill();
        }
    }
}

ARGAND_PATTERN(lens);
