// A slow ship that need not aim. Its fire homes, and the bullets that it grazes wind up a volley.
#include "ships.hpp"

namespace demo_ships {
namespace {

constexpr Color jade = rgb(0x3fe0a0);
const BulletType arcs = derive(gear::dart, {.sprite = Sprite{SpriteName("demo/arcs"), {16, 18}}, .color = jade});
const BulletType satellite = derive(gear::option, {.color = jade});
const BulletType moon = derive(satellite, {.sprite = Sprite{SpriteName("demo/moon"), {60, 60}}});

void seeker(Context ctx, cmplx dir, int damage, double scale = 1) {
    shoot(ctx, {.type = arcs, .move = move_linear(9 * dir), .lifetime = 100, .scale = scale},
          {.damage = damage, .homing = 7_deg});
}

Task pincers(Context ctx) {
    for (;; co_await frames(7))
        for (cmplx dir : fan(2, ctx.player().focused() ? 24_deg : 80_deg, -I)) seeker(ctx, dir, 7, 1.25);
}

// The satellites wave their fire from side to side, each in its own phase.
Task waving(Context ctx) {
    for (;; co_await frames(9)) {
        const double phase = angle(ctx.pos() - ctx.player().pos());
        seeker(ctx, -I * cdir(math::sin(ctx.frame() / 14.0 + phase)), 4);
    }
}

cmplx evenly_round(int index, int count, bool focused) { return ring(count, focused ? 28i : 48i)[index]; }

// Each graze is ten degrees, and a whole turn lets a ring of seekers go.
Task winding_number(Context ctx) {
    for (;;) {
        for (int turned = 0; turned < 360; turned += 10) {
            show_gauge(ctx, {"Winding", turned / 360.0, std::to_string(turned) + "°", jade});
            co_await next_graze(ctx);
        }
        for (cmplx dir : ring(12)) seeker(ctx, dir, 10, 1.8);
        ctx.sound(Sound::chime);
    }
}

// A moon spirals out from the ship, and sweeps up the bullets in its way. Then it flies at the enemy.
Task moonrise(Context ctx, cmplx dir) {
    constexpr int duration = 150;
    const Move spiral = move_path([=](double t) { return dir * 190 * ease_out(t / duration) * cdir(t * 3_deg); });
    const Actor orb = ctx.actor({.type = moon,
                                 .move = move_relative(ctx.emitter(), spiral),
                                 .lifetime = duration + 1,
                                 .keep = true,
                                 .scale = 1.8});
    for (int frame = 0; frame < duration; ++frame, co_await frames(1)) blast(ctx, orb.pos(), 56, 2);
    shoot(ctx.from(orb), {.type = arcs, .move = move_linear(10 * orb.dir()), .lifetime = 120, .keep = true, .scale = 4},
          {.damage = 60, .homing = 12_deg});
}

Task six_moons(Context ctx) {
    for (cmplx dir : ring(6)) ctx.spawn(moonrise, dir);
    co_return;
}

}  // namespace

Ship argument() {
    return {
        .name = "Argument",
        .sprite = {SpriteName("demo/argument"), {32, 34}},
        .color = jade,
        .speed = 4,
        .focused_speed = 1.75,
        .graze_radius = 30,
        .fire = pincers,
        .options = {.type = satellite, .place = evenly_round, .fire = waving},
        .bomb = six_moons,
        .task = winding_number,
        .who = {.name = "Theta",
                .portrait = portrait("demo/theta/calm"),
                .color = jade,
                .expressions = {{"glad", portrait("demo/theta/glad")},
                                {"stern", portrait("demo/theta/stern")},
                                {"startled", portrait("demo/theta/startled")}}},
        .description = "Slow and precise. All its fire homes, and grazing winds up a volley. Its bomb is six moons."};
}

}  // namespace demo_ships
