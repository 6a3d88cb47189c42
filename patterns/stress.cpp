// A whirlpool of as many colliding bullets as you ask for, to time the engine. It is not meant to be played.
//     argand profile stress --set bullets=1000000 --frames 300

#include <argand/pattern.hpp>
using namespace argand;

Task stress(Context ctx) {
    constexpr int lifetime = 200, arms = 5;
    const int count = ctx.param("bullets", 10'000, 1000, 2'000'000);
    const double scale = clamp(50 / math::sqrt(count), 0.15, 1);
    ctx.emitter().set_pos(ctx.field_centre());
    for (cmplx spin = 1;; spin *= cdir(-1.1_deg)) {
        for (auto [dir, index, t] :
             (fan(count / lifetime / arms, 45_deg * arms * lifetime / count) * spin).numbered()) {
            const Color color = hsv(lerp(170_deg, 330_deg, t));
            for (cmplx arm : ring(arms, dir))
                ctx.fire({.type = bullets::pellet,
                          .move = move_dampen(1.3 * arm, cdir(0.004 * t)),
                          .color = color,
                          .lifetime = lifetime,
                          .scale = scale});
        }
        co_await frames(1);
    }
}

ARGAND_PATTERN(stress);
