// The fox's ship: a spread of embers, and leaves that home.
#include "cast.hpp"
#include "lantern.hpp"
#include "ships.hpp"

namespace {

// Your own shots are drawn faint, and have no white heart, so nobody takes one for a bullet.
const BulletType ember = derive(gear::bolt, {.sprite = gear_art.frame(0).pointing(-I).scaled(0.7)});
const BulletType leaf = derive(gear::dart, {.sprite = gear_art.frame(1).scaled(0.45), .spin = 12_deg});
const BulletType foxfire =
    derive(gear::bolt, {.sprite = gear_art.animation(16, 4).scaled(2), .upright = true, .blend = Blend::additive});
const BulletType mask = derive(gear::option, {.sprite = gear_art.animation(4, 4, 10).scaled(0.5)});

// A gun is a task that runs while fire is held. Its emitter is the ship, or an option.
Task embers(Context ctx) {
    for (;; co_await frames(5))
        for (cmplx dir : fan(3, ctx.player().focused() ? 2_deg : 11_deg, -I))
            shoot(ctx, {.type = ember, .move = move_linear(13 * dir)}, {.damage = 3});
}

Task leaves(Context ctx) {
    for (;; co_await frames(12))
        shoot(ctx, {.type = leaf, .move = move_linear(-8i), .lifetime = 120}, {.damage = 5, .homing = 7_deg});
}

// The ship is safe until its bomb returns.
Task fox_wedding(Context ctx) {
    ctx.sound(sound("sound/foxfire.ogg"));
    for (cmplx dir : ring(9, -I))
        shoot(ctx,
              {.type = foxfire,
               .move = move_linear(4.5 * dir),
               .keep = true,
               .steps = {then::wait(130), then::fade(0, 20), then::vanish()},
               .task = burn},
              {.damage = 20, .pierces = true, .homing = 2.5_deg});
    co_await frames(150);
}

}  // namespace

const Ship fox_ship{.name = "Akari",
                    .sprite = fox.sprite,
                    .speed = 4.75,
                    .focused_speed = 2,
                    .hit_radius = 1,
                    .fire = embers,
                    .options = {.type = mask, .fire = leaves},
                    .bomb = fox_wedding,
                    .who = fox,
                    .description = "Lights the lamps. Her leaves seek out enemies, so just dodge."};
