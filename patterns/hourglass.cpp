// Sand pours from the neck of an hourglass until the whole field is turned over, and then it pours the other way.

#include <argand/pattern.hpp>
using namespace argand;

// Takes a circle to two bulbs that meet at a neck.
cmplx bulbs(cmplx z) { return z.imag() * (1.6 * z.real() + 1.9i) + 0.4 * cnormalize(z.imag() * (z.real() + I)); }

Task glass(Context ctx) {
    const int beads = ctx.param("beads", ctx.by_difficulty(32, 44, 56, 68), 8, 200);
    for (;; co_await frames(60))
        for (cmplx velocity : ring(beads, ctx.rng().dir()).map(bulbs))
            ctx.fire({.type = bullets::rice, .move = move_linear(velocity), .color = colors::sky});
}

Task sand(Context ctx, cmplx down) {
    const int streams = ctx.param("streams", ctx.by_difficulty(2, 3, 4, 5), 1, 12);
    for (double sway = 0;; sway += 0.23) {
        for (cmplx velocity : fan(streams, 110_deg / streams, -1.9 * down * cdir(0.5 * math::sin(sway))))
            ctx.fire({.type = bullets::pellet,
                      .move = speed_limited(move_ballistic(velocity, 0.016 * down), 0, 2.2),
                      .color = down == I ? colors::gold : colors::orange});
        co_await frames(5);
    }
}

Task hourglass(Context ctx) {
    ctx.emitter().set_pos(ctx.field_centre());
    ctx.spawn(glass);
    for (cmplx down = I;; down = -down) {
        co_await ctx.at_most(320, sand, down);
        ctx.sound(Sound::charge);
        ctx.screen().turn(-6_deg * down.imag(), 40);  // It tips, as a warning.
        co_await frames(40);

        ctx.stop_time(90);  // Nothing moves while the field is edge on, nor until the player has found the ship.
        ctx.screen().flip_y(50);
        ctx.screen().turn(0, 50);
        co_await frames(50);
        ctx.sound(Sound::thud);
        ctx.screen().shake(4, 20);
        co_await frames(40);
    }
}

ARGAND_PATTERN(hourglass);
