#include <argand/pattern.hpp>
using namespace argand;

// Beams join each point z of a circle to a power of z, and their edges trace first a heart and then a kidney.
Task cardioid(Context ctx) {
    const int beams = ctx.param("beams", ctx.by_difficulty(24, 36, 42, 48), 6, 120);
    const cmplx centre = ctx.field_centre();
    const double radius =
        ctx.param("radius", clamp(std::min(centre.real(), centre.imag()) - 15, 100, 400), 100.0, 400.0);
    for (;;) {
        for (int power : {2, 3}) {
            ctx.sound(Sound::charge);
            for (auto [z, index, t] : ring(beams, cdir(180_deg / beams)).numbered()) {
                const cmplx from = centre + I * radius * z, to = centre + I * radius * math::pow(z, power);
                const Color color = hsv(530_deg - power * 110_deg + 45_deg * z.real());
                ctx.actor({.type = bullets::star, .pos = from, .color = color, .lifetime = 170 - index});
                if (distance(from, to) > 1)
                    ctx.beam({.pos = from,
                              .dir = direction(from, to),
                              .color = color,
                              .width = 5,
                              .warning = 125 - index,
                              .live = 45});
                co_await frames(1);
            }
            co_await frames(125 - beams);
            ctx.sound(Sound::laser);
            co_await frames(65);
        }
    }
}

ARGAND_PATTERN(cardioid);
