#pragma once

// Random moves, steps, edges, types and lasers, for the property tests.

#include "stage.hpp"

namespace argand::test {

inline const BulletType sword = derive(bullets::kunai, {.hitbox = Hitbox::capsule(40, 4).shifted(18)});
inline const BulletType plank = derive(bullets::card, {.hitbox = Hitbox::box(70, 3), .spin = 0.2});
inline const BulletType mace = derive(bullets::ball, {.hitbox = Hitbox::circle(3).shifted(25i), .spin = -0.5});

inline const BulletType& random_type(Rng& rng) {
    return *rng.pick({&bullets::pellet, &bullets::ball, &bullets::bubble, &bullets::needle, &bullets::card, &sword,
                      &plank, &mace, &actors::unseen});
}

inline cmplx random_velocity(Rng& rng) { return rng.velocity(0, rng.pick({3.0, 12.0, 60.0})); }

/// A move of any law that follows no body.
inline Move random_move(Rng& rng) {
    const cmplx vel = random_velocity(rng), point = field_centre + rng.in_disc(700), pull = rng.velocity(0, 0.3);
    const cmplx retention = rng.pick<cmplx>({0.97, 0, -0.9, 1.002, cdir(0.02), cdir(0.7), 0.995 * cdir(-0.03)});
    const double share = rng.range(0.01, 0.06);
    switch (rng.integer(0, 12)) {
        case 0: return move_accelerated(vel, pull);
        case 1: return move_ballistic(vel, 2i * share);
        case 2: return move_dampen(vel, retention);
        case 3: return {.velocity = vel, .acceleration = pull, .retention = retention};
        case 4: return move_towards(vel, point, share * (rng.chance(0.3) ? cdir(0.5) : 1));
        case 5: return move_towards_power(vel, point, 10 * share, 0.5);
        case 6: return speed_limited(move_accelerated(vel, pull), 1, 9);
        case 7: return move_arrive(point, 1 / share);
        case 8: return move_chase(point, 200 * share);
        case 9: return move_homing(vel, point, share);
        case 10: return move_path([=](double t) { return vel * t / 4 + 40 * cdir(share * t); });
        default: return move_linear(vel);
    }
}

inline Move random_follower(Rng& rng, Anchor anchor) {
    const cmplx vel = rng.velocity(0, 5);
    const double turn = rng.range(0, 0.08);
    return rng.pick({move_orbit(anchor, turn), move_relative(anchor, move_dampen(vel, 0.95), -turn),
                     move_chase(anchor, 1 + 50 * turn), move_homing(vel, anchor, turn), move_arrive(anchor, 60)});
}

inline Steps random_steps(Rng& rng, bool restyles) {
    Steps steps;
    if (rng.chance(0.5)) return steps;
    for (int left = rng.integer(1, 4); left > 0; --left) {
        const int frames = rng.integer(0, 30);
        const double amount = rng.sreal();
        const Step look = restyles ? then::type(random_type(rng)) : then::color(colors::red);
        steps.add(then::wait(rng.integer(1, 50)));
        steps.add(rng.pick({then::speed(8 * std::abs(amount), frames), then::turn(3 * amount, frames),
                            then::aim(amount), then::head(cdir(9 * amount)), then::accelerate(amount / 9),
                            then::curve(amount / 20), then::fall(0.1i * amount), look, look, look, look}));
    }
    if (rng.chance(0.3)) steps.add(then::loop(rng.pick({2, forever})));
    return steps;
}

inline Edges random_edges(Rng& rng, bool may_wrap) {
    const int count = rng.pick({0, 0, 1, 2, forever});
    const auto sides = static_cast<Side>(rng.integer(1, 15));
    return may_wrap && rng.chance(0.4) ? wrap(count, sides) : bounce(count, sides);
}

inline Shot random_shot(Rng& rng, cmplx pos, const Move& move) {
    return {.type = random_type(rng),
            .pos = pos,
            .move = move,
            .delay = rng.pick({0, 0, 0, 5}),
            .steps = random_steps(rng, true),
            .edges = random_edges(rng, true),
            .scale = rng.pick({1.0, 1.0, 0.5, 2.5}),
            .spin = rng.pick<std::optional<double>>({{}, {}, 0.004, -0.3, 1.4, 8.0})};
}

inline Laser random_ribbon(Context ctx, Rng& rng, cmplx pos, const Move& move) {
    const Steps steps = random_steps(rng, false);
    const Edges edges = random_edges(rng, false);
    const double width = rng.range(2, 24);
    if (rng.chance(0.5))
        return ctx.loose_laser({.pos = pos,
                                .move = move,
                                .length = rng.pick({5.0, 150.0}),
                                .width = width,
                                .steps = steps,
                                .edges = edges});
    return ctx.curved_laser(
        {.pos = pos, .move = move, .nodes = rng.pick({1, 2, 30}), .width = width, .steps = steps, .edges = edges});
}

inline Input random_input(Rng& rng) {
    return {rng.chance(0.4), rng.chance(0.4), rng.chance(0.4), rng.chance(0.4), rng.chance(0.3)};
}

}  // namespace argand::test
