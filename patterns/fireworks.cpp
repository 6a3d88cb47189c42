// Shells arc across the sky and burst into stars, and each star splits again into falling sparks.

#include <argand/pattern.hpp>
using namespace argand;

const BulletType glitter = derive(bullets::rice, {.color = colors::gold});

Task crackle(Context ctx, Bullet star) {
    co_await frames(40);
    for (cmplx velocity : ring(3, 0.7 * star.dir()))
        ctx.fire({.type = bullets::pellet,
                  .move = move_asymptotic(star.vel() + velocity, 1.5i + 0.8 * star.dir(), 0.985),
                  .color = mix(star.color(), colors::white, 0.3)});
    star.kill();
}

Task shell(Context ctx, Bullet self) {
    const int stars = ctx.param("stars", ctx.by_difficulty(12, 18, 24, 30), 1, 60);
    co_await frames(50);
    ctx.sound(Sound::explosion);
    for (cmplx dir : ring(stars, ctx.rng().dir())) {
        ctx.fire({.type = bullets::star, .move = move_dampen(4.4 * dir, 0.96), .color = self.color(), .task = crackle});
        for (cmplx spark : dir* speeds(3, 1.6, 3.5))
            ctx.fire({.type = glitter, .move = move_dampen(spark, 0.96), .lifetime = 45});
    }
    self.kill();
}

Task fireworks(Context ctx) {
    const int period = ctx.param("period", ctx.by_difficulty(44, 36, 30, 26), 10, 120);
    for (double hue = 0;; hue += 137_deg) {
        const cmplx peak =
            ctx.rng().in_box(70.0 + 70.0i, {ctx.field_size().real() - 70, ctx.field_centre().imag() - 30});
        const Move lob = move_lob(ctx.pos(), peak, 0.12i, 50);
        ctx.fire({.type = bullets::flame, .move = lob, .color = hsv(hue), .task = shell});
        co_await frames(period);
    }
}

ARGAND_PATTERN(fireworks);
