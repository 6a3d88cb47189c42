// The Gaussian primes sink past like stones in a river, and a wind that turns blows the ship about among them.
#pragma once

#include <argand/game.hpp>
using namespace argand;
using namespace argand::game;

const BulletType gust =
    derive(actors::familiar, {.sprite = Sprite{SpriteName("demo/gust"), {56, 4}}, .upright = false});

inline bool is_prime(int n) {
    for (int factor = 2; factor * factor <= n; ++factor)
        if (n % factor == 0) return false;
    return n > 1;
}

inline bool is_gaussian_prime(int a, int b) {
    if (a != 0 && b != 0) return is_prime(a * a + b * b);
    return std::abs(a + b) % 4 == 3 && is_prime(std::abs(a + b));
}

// The rows that start on the field come out of nothing; the rest come in at the top.
inline Task stones(Context ctx) {
    const int period = ctx.by_difficulty(29, 23, 19, 16);
    const double sink = 1.1, pitch = sink * period, middle = ctx.field_centre().real();
    const int columns = static_cast<int>(middle / pitch), ready = static_cast<int>(ctx.field_centre().imag() / pitch);
    for (int row = 0;; ++row) {
        const int b = row - ready - 12;
        for (int a = -columns; a <= columns; ++a)
            if (is_gaussian_prime(a, b))
                ctx.fire({.type = bullets::star,
                          .pos = cmplx(middle + a * pitch, std::max(0, ready - row) * pitch - 12),
                          .move = move_linear(sink * I),
                          .color = hsv(150_deg + 9_deg * length(cmplx(a, b)), 0.75),
                          .steps = {then::fade(1, 60)},
                          .alpha = row < ready ? 0.0 : 1.0});
        if (row >= ready) co_await frames(period);
    }
}

inline Task prime_moat(Context ctx) {
    const cmplx veer = cdir(0.8_deg);
    ctx.spawn(stones);
    ctx.sound(Sound::charge);
    cmplx wind = ctx.by_difficulty(0.6, 0.8, 0.95, 1.1);
    for (int frame = 0;; ++frame, wind *= veer, co_await frames(1)) {
        ctx.player().push(ease_in_out(frame / 120.0) * wind);
        ctx.actor({.type = gust,
                   .pos = ctx.rng().in_box(0, ctx.field_size()),
                   .move = move_dampen(4 * cnormalize(wind), veer),
                   .steps = {then::fade(1, 20), then::fade(0, 20), then::vanish()},
                   .alpha = 0});
        if (frame % 100 != 60) continue;
        // These ride on the wind, as the ship does: only the difference from `vel` turns.
        for (cmplx vel : ring(ctx.by_difficulty(6, 9, 12, 15), 1.8 * ctx.rng().dir()))
            ctx.fire({.type = bullets::orb,
                      .pos = ctx.pos() + 25 * vel,
                      .move = {.velocity = vel + wind, .acceleration = vel * (1 - veer), .retention = veer},
                      .color = colors::red});
        ctx.sound(Sound::thud);
    }
}
