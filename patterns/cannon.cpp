// A cannon lobs a shell along a true parabola, to land on the ground or to knock a box over.

#include <argand/pattern.hpp>
using namespace argand;

Task topple(Context ctx, Target box) {
    const Impact impact = co_await box.hit();
    const double side = impact.vel.real() < 0 ? -1 : 1;
    const cmplx edge = box.pos() + 16 * (side + I), arm = box.pos() - edge;
    box.set_color(colors::red);
    ctx.sound(Sound::thud, impact.pos);
    for (int frame = 1; frame <= 30; ++frame) {
        const cmplx tilt = cdir(side * 90_deg * ease_in(frame / 30.0));
        box.set_pos(edge + arm * tilt);
        box.set_facing(tilt);
        co_await frames(1);
    }
}

Task smoke(Context ctx) {
    for (;;) {
        co_await frames(4);
        ctx.actor({.type = bullets::pellet, .color = colors::grey, .lifetime = 150, .scale = 0.6});
    }
}

Task cannon(Context ctx) {
    const cmplx dir = cdir(-degrees(ctx.param("angle", 60.0, 0.0, 180.0)));  // Up from level, and y grows downward.
    const cmplx muzzle(50, ctx.field_size().imag() - 46);
    const double range = clamp(ctx.field_size().real() - 130, 20, 3000);
    const double speed = ctx.param("speed", 6.3 * math::sqrt(range / 350), 0.5, 20.0);
    const cmplx place = ctx.point("target", muzzle + range);
    ctx.ground(muzzle.imag() + 16);
    ctx.emitter().set_pos(muzzle);
    ctx.actor({.type = actors::cannon, .layer = 1}).set_facing(dir);
    for (;;) {
        const Target box = ctx.target({.type = actors::block, .pos = place});
        const TaskHandle falling = ctx.spawn(topple, box);
        const Bullet shell =
            ctx.fire({.move = move_ballistic(speed * dir, 0.1i), .color = colors::orange, .keep = true});
        ctx.sound(Sound::burst);
        shell.spawn(smoke);
        co_await shell.gone();
        co_await frames(180);
        falling.cancel();
        box.kill();
    }
}

ARGAND_PATTERN(cannon);
