// Two poppers throw handfuls of confetti, which hangs in the air and tumbles down.

#include <argand/pattern.hpp>
using namespace argand;

Task popper(Context ctx, cmplx muzzle, cmplx aim) {
    const int pieces = ctx.param("pieces", ctx.by_difficulty(30, 50, 70, 90), 1, 400);
    const double fall = ctx.param("fall", 1.5, 0.5, 4.0);
    ctx.sound(Sound::burst, muzzle);
    for (int piece = 0; piece < pieces; ++piece) {
        const cmplx toss = aim * ctx.rng().spray(35_deg, 2, 13);
        const cmplx drift = fall * I * ctx.rng().spray(12_deg, 0.7, 1.3);
        const double spin = 9_deg * ctx.rng().sreal();
        ctx.fire({.type = bullets::card,
                  .pos = muzzle,
                  .move = move_asymptotic(toss, drift, 0.965),
                  .color = ctx.rng().pick({colors::pink, colors::gold, colors::teal, colors::sky, colors::purple}),
                  .spin = spin});
    }
    co_await frames(50);
}

Task confetti(Context ctx) {
    const double width = ctx.field_size().real();
    const auto throw_at = [=](cmplx dir) { return cmplx(dir.real() * (width / field_width), dir.imag()); };
    for (;;) {
        co_await popper(ctx, 10.0 + 200.0i, throw_at(cdir(-42_deg)));
        co_await popper(ctx, width - 10 + 200.0i, throw_at(cdir(-138_deg)));
    }
}

ARGAND_PATTERN(confetti);
