#include <argand/pattern.hpp>
using namespace argand;

// A rose opens whorl by whorl, from crimson outer petals to a pale heart.
Task rose(Context ctx) {
    const int petals = ctx.param("petals", 6, 2, 12);
    const int per_petal = ctx.param("per_petal", ctx.by_difficulty(10, 14, 18, 22), 2, 40);
    const auto whorl = curve(petals * per_petal, [=](double t) {
        return cdir(360_deg * t) * (0.6 + 0.4 * std::abs(math::sin(180_deg * petals * t)));
    });
    for (cmplx tilt = I;; tilt *= cdir(11_deg)) {
        ctx.sound(Sound::chime);
        for (auto [speed, index, t] : line(4, 2.5, 1.6).numbered()) {
            for (cmplx velocity : whorl * speed * tilt)
                ctx.fire({.type = bullets::petal,
                          .move = move_asymptotic_simple(velocity, 2),
                          .color = mix(colors::red, rgb(0xffc8e0), t)});
            tilt *= cdir(180_deg / petals);
            co_await frames(12);
        }
        co_await frames(90);
    }
}

ARGAND_PATTERN(rose);
