// The demo's ending: the stars come home as harmless fireworks.
#include <argand/pattern.hpp>
using namespace argand;
using namespace argand::game;

// A rocket that opens into a rose with `petals` petals.
Task firework(Context ctx, int petals, Color color) {
    const cmplx top = fit_to_field(ctx, ctx.rng().in_box(70.0 + 70i, 410.0 + 190i));
    const Bullet rocket = ctx.fire({.type = bullets::flame,
                                    .pos = {top.real(), ctx.field_size().imag() + 10},
                                    .move = move_towards(top, 0.06),
                                    .color = color,
                                    .lifetime = 50});
    rocket.set_harmful(false);
    co_await frames(49);
    if (!rocket.alive()) co_return;  // A bomb took it.
    const cmplx turn = ctx.rng().dir();
    for (cmplx dir : ring(14 * petals))
        ctx.fire({.type = bullets::petal,
                  .pos = rocket.pos(),
                  .move = move_asymptotic(turn * dir * (3 + 1.6 * math::cos(petals * angle(dir))), 0.4i, 0.955),
                  .color = color,
                  .lifetime = ctx.rng().integer(80, 120)})
            .set_harmful(false);
    ctx.sound(Sound::chime, top);
}

Task fireworks(Context ctx) {
    for (int i = 0; i < 30; ++i) {
        ctx.spawn(firework, 4 + i % 5, hsv(i * 137.5_deg, 0.7));
        co_await frames(34);
    }
}

Task ending(Context ctx) {
    const Stage stage(ctx, {.background = Background::roses, .music = Theme::ending});
    ctx.spawn(fireworks);
    co_await frames(40);
    for (const char* words : {"The orbits close.", "The stars come home.", "The tide turns on time."}) {
        announce(ctx, "", words, 210);
        co_await frames(230);
    }
    announce(ctx, "The End", "Thank you for playing", 420);
    co_await frames(440);
}

ARGAND_PATTERN(ending);
