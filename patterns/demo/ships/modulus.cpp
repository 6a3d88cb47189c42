// A fast ship with a large hitbox. All of its fire goes straight ahead, and through whatever it meets.
#include "ships.hpp"

namespace demo_ships {
namespace {

constexpr Color crimson = rgb(0xff4a5a);
const BulletType rails = derive(gear::bolt, {.sprite = Sprite{SpriteName("demo/rails"), {46, 8}}, .color = crimson});
const BulletType bar = derive(gear::option, {.sprite = Sprite{SpriteName("demo/bar"), {14, 16}}, .color = crimson});
const BulletType column = derive(rails, {.sprite = Sprite{SpriteName("demo/column"), {1200, 130}, -520}});

Task railgun(Context ctx) {
    for (;; co_await frames(6))
        shoot(ctx, {.type = rails, .pos = ctx.pos() - 16i, .move = move_linear(-22i), .scale = 1.5},
              {.damage = 14, .pierces = true});
}

Task side_rails(Context ctx) {
    for (;; co_await frames(6)) shoot(ctx, {.type = rails, .move = move_linear(-22i)}, {.damage = 3, .pierces = true});
}

// A line abreast, which closes up behind the ship.
cmplx abreast(int index, int count, bool focused) {
    const double place = index - (count - 1) / 2.0;
    return focused ? cmplx(14 * place, 26) : cmplx(46 * place, 30 - 12 * std::abs(place));
}

// A column of light stands on the ship, and goes where that does. It deals much damage, but clears only its own width.
Task absolute_value(Context ctx) {
    constexpr int duration = 110;
    ctx.actor({.type = column,
               .move = move_orbit(ctx.emitter()),
               .steps = {then::fade(1, 8), then::wait(duration - 20), then::fade(0, 12), then::vanish()},
               .alpha = 0})
        .set_facing(-I);
    ctx.sound(Sound::laser);
    ctx.screen().shake(4, duration);
    for (int frame = 0; frame < duration; ++frame, co_await frames(1)) {
        for (double y = ctx.pos().imag(); y > -65; y -= 40) blast(ctx, {ctx.pos().real(), y}, 65);
        for (const Actor& enemy : enemies(ctx))
            if (const cmplx off = enemy.pos() - ctx.pos(); off.imag() < 65 && std::abs(off.real()) < 80)
                hurt(ctx, enemy, 6);
    }
}

}  // namespace

Ship modulus() {
    return {
        .name = "Modulus",
        .sprite = {SpriteName("demo/modulus"), {40, 32}},
        .color = crimson,
        .speed = 6.5,
        .focused_speed = 2.75,
        .hit_radius = 1.5,
        .fire = railgun,
        .options = {.type = bar, .place = abreast, .fire = side_rails},
        .bomb = absolute_value,
        .who = {.name = "Rho",
                .portrait = portrait("demo/rho/calm"),
                .color = crimson,
                .expressions = {{"glad", portrait("demo/rho/glad")},
                                {"stern", portrait("demo/rho/stern")},
                                {"startled", portrait("demo/rho/startled")}}},
        .description = "Fast, and easier to hit. Its rails pierce all that is straight ahead, and so does its bomb."};
}

}  // namespace demo_ships
