// Time stops in the middle of a firework: lasers hang in the air, fuses wait, and knives are laid among them.

#include <argand/pattern.hpp>
using namespace argand;

// Its fuse burns only while time goes on.
Task shell(Context ctx, Bullet self) {
    co_await frames(55);
    for (cmplx dir : ring(ctx.by_difficulty(6, 9, 12, 16), self.dir()))
        ctx.fire({.type = bullets::star, .move = move_asymptotic_simple(1.1 * dir, 3), .color = self.color()});
    self.kill();
}

Task tableau(Context ctx) {
    const int ribbons = ctx.param("ribbons", ctx.by_difficulty(6, 8, 10, 12), 1, 24);
    const int knives = ctx.param("knives", ctx.by_difficulty(1, 3, 3, 5), 1, 9);
    for (double hand = 1;; hand = -hand) {
        for (cmplx dir : ring(ribbons, ctx.rng().dir())) {
            const Move curl = move_dampen(4.5 * dir, cdir(hand * 1_deg));
            ctx.curved_laser({.move = curl, .color = hsv(angle(dir), 0.7), .nodes = 40, .lifetime = 150});
            ctx.fire(
                {.type = bullets::big_star, .move = move_linear(2 * dir), .color = hsv(angle(dir)), .task = shell});
        }
        co_await frames(45);

        ctx.sound(Sound::charge);
        ctx.stop_time(110);
        co_await frames(15);
        for (cmplx place : fan(12, hand * 15_deg, -200.0i) + (ctx.pos() + 130.0i)) {
            for (cmplx dir : fan(knives, 14_deg, ctx.aim(place)))
                ctx.fire({.type = bullets::kunai,
                          .pos = place + 70 * dir,
                          .move = move_linear(2.4 * dir),
                          .color = colors::white});
            ctx.sound(Sound::shot, place);
            co_await frames(5);
        }
        co_await frames(35);
        ctx.sound(Sound::chime);
        co_await frames(130);
    }
}

ARGAND_PATTERN(tableau);
