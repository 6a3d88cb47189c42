// The owl's ship: fast, with feathers that fly straight and pierce.
#include "cast.hpp"
#include "lantern.hpp"
#include "ships.hpp"

namespace {

const BulletType feather = derive(gear::bolt, {.sprite = gear_art.frame(2).pointing(-I).scaled(0.8)});
const BulletType gust =
    derive(gear::bolt, {.sprite = gear_art.frame(3).scaled(2.4), .spin = 15_deg, .blend = Blend::additive});
const BulletType letter = derive(gear::option, {.sprite = gear_art.animation(8, 4, 4).scaled(0.5)});

// A piercing shot strikes each enemy in its way once. An option's gun is the same, but weaker.
template <int Damage>
Task feathers(Context ctx) {
    for (;; co_await frames(6))
        for (double side : {-7, 7})
            shoot(ctx, {.type = feather, .pos = ctx.pos() + side, .move = move_linear(-17i)},
                  {.damage = Damage, .pierces = true});
}

// Where the options fly: in a row, which closes up when the ship is focused.
cmplx abreast(int index, int count, bool focused) { return (index - (count - 1) / 2.0) * (focused ? 18 : 64) - 30i; }

// A wall of wind sweeps the whole field, from the bottom up.
Task express_post(Context ctx) {
    ctx.sound(sound("sound/gust.mp3"));
    ctx.screen().shake(4, 60);
    for (cmplx place : line(10, 40.0 + 480i, 760.0 + 480i))
        shoot(ctx, {.type = gust, .pos = place, .move = move_linear(-6i), .task = burn},
              {.damage = 200, .pierces = true});
    co_await frames(90);
}

}  // namespace

const Ship owl_ship{.name = "Fumi",
                    .sprite = owl.sprite,
                    .speed = 6,
                    .focused_speed = 2.5,
                    .hit_radius = 1,
                    .fire = feathers<7>,
                    .options = {.type = letter, .place = abreast, .fire = feathers<2>},
                    .bomb = express_post,
                    .who = owl,
                    .description = "Flies the night post. Fast, and her feathers pierce, but you must aim."};
