// A swelling sun drags you in with its spiral of dust, ever harder, until it flares and flings the dust back burning.

#include <argand/pattern.hpp>
using namespace argand;

// A velocity that shrinks and turns as the place does keeps each grain on a logarithmic spiral.
Task dust(Context ctx) {
    const int arms = ctx.param("arms", ctx.by_difficulty(5, 7, 9, 12), 1, 24);
    const cmplx inward = 0.9955 * cdir(0.12_deg);
    for (cmplx spin = ctx.rng().dir();; spin *= cdir(-5_deg)) {
        for (cmplx place : ring(arms, 440 * spin))
            ctx.fire({.type = bullets::rice,
                      .pos = ctx.pos() + place,
                      .move = move_dampen(place * (inward - 1), inward),
                      .color = colors::violet,
                      .keep = true});
        co_await frames(14);
    }
}

Task accretion(Context ctx) {
    constexpr int cycle = 330;
    const double pull = ctx.param("pull", ctx.by_difficulty(1.2, 1.6, 1.9, 2.2), 0.0, 4.0);
    ctx.emitter().set_pos(ctx.field_centre() - 70i);
    const Actor sun = ctx.actor({.type = bullets::orb, .color = colors::orange});
    sun.set_harmful(true);
    for (ctx.spawn(dust);;) {
        sun.set_steps({then::grow(2, 20), then::grow(4.5, cycle - 20)});
        for (int frame = 0; frame < cycle; ++frame, co_await frames(1))
            ctx.player().push(pull * frame / cycle * direction(ctx.player().pos(), sun.pos()));

        ctx.sound(Sound::burst);
        for (const Bullet grain : ctx.within(sun.pos(), 170).of(bullets::rice)) {
            const cmplx out = grain.pos() - sun.pos();
            ctx.fire({.type = bullets::flame,
                      .pos = grain.pos(),
                      .move = move_asymptotic(0, out / 55, 0.97),
                      .color = hsv(65_deg - 0.35_deg * length(out))});
            grain.kill();
        }
    }
}

ARGAND_PATTERN(accretion);
