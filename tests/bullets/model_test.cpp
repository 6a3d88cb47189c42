// The pool against a plain scalar model of the rules, bit for bit, on every SIMD target.

#include <vector>

#include "argand/bullets/pool_store.hpp"
#include "simd_target.hpp"
#include "stage.hpp"

using namespace argand;
using namespace argand::test;

namespace {

struct Modelled {
    Bullet handle;
    cmplx pos;
    Move move;
    int expires;
    bool grazed = false;
};

void step(Modelled& bullet, int frame) {
    Move& move = bullet.move;
    cmplx& vel = move.velocity;
    bullet.pos += vel;
    vel = move.acceleration + move.retention * vel;
    if (const cmplx gap = move.target - bullet.pos; move.attraction != 0 && gap != 0)
        vel += move.attraction * (move.exponent == 1 ? gap : cnormalize(gap) * math::pow(length(gap), move.exponent));
    if (const double speed = std::sqrt(length_squared(vel)); speed > 0 && move.min_speed > 0)
        vel = vel * (std::clamp(speed, move.min_speed, move.max_speed) / speed);
    if (frame % 64 != 0) return;
    const auto flushed = [](double x) { return std::abs(x) < 0x1p-400 ? 0 : x; };
    vel = {flushed(vel.real()), flushed(vel.imag())};
}

Move random_move(Rng& rng) {
    const cmplx velocity = rng.velocity(0, 6), small = rng.velocity(0, 0.05), target = rng.in_box(0, field_size);
    const cmplx turn = rng.spray(0.1, 0.9, 1);
    const double share = rng.range(0.01, 0.1);
    switch (rng.integer(0, 9)) {
        case 0: return move_accelerated(velocity, small);
        case 1: return move_asymptotic_simple(velocity, 3);
        case 2: return move_asymptotic(velocity, 40 * small, turn);
        case 3: return move_towards(velocity, target, share * turn);
        case 4: return move_towards_power(velocity, target, share, 10 * share);
        case 5: return speed_limited({velocity, small, turn, share / 50, target}, 1, 4);
        case 6: return move_dampen(velocity, share / 2);
        default: return move_linear(velocity);
    }
}

// Fires, kills and steers at random, and returns the checksum. While nobody looks at the pool, its rows doze.
std::uint64_t compare_with_model(std::uint64_t seed, int look_every = 1) {
    Stage stage({.player = field_centre, .cull = false});
    Rng rng(seed);
    std::vector<Modelled> model;
    std::uint64_t hits = 0, grazes = 0, dozed = 0;
    for (int frame = 1; frame <= 260; ++frame) {
        for (int births = rng.integer(0, frame < 150 ? 40 : 4); births > 0; --births) {
            const cmplx pos = rng.in_box(0, field_size);
            const Move move = random_move(rng);
            const int lifetime = rng.integer(1, 300);
            model.push_back(
                {stage.ctx.fire({.pos = pos, .move = move, .lifetime = lifetime}), pos, move, frame - 1 + lifetime});
        }
        for (Modelled& bullet : model) {
            if (rng.chance(0.01)) bullet.handle.set_move(bullet.move = random_move(rng));
            if (rng.chance(frame == 200 ? 0.8 : 0.003)) bullet.handle.kill(), bullet.expires = 0;
        }
        std::erase_if(model, [](const Modelled& bullet) { return bullet.expires == 0; });

        const cmplx player_from = stage.world.player().pos;
        stage.world.step(
            {.left = rng.chance(0.5), .right = rng.chance(0.5), .up = rng.chance(0.5), .down = rng.chance(0.5)});
        for (Modelled& bullet : model) {
            const cmplx from = bullet.pos - player_from;
            step(bullet, frame);
            const cmplx along = bullet.pos - stage.world.player().pos - from;
            const double nearest =
                std::abs(from + along * (along == 0 ? 0 : std::clamp(-(from / along).real(), 0.0, 1.0)));
            hits += nearest < 4;
            grazes += nearest < 24 && !std::exchange(bullet.grazed, true);
        }
        std::erase_if(model, [&](const Modelled& bullet) { return bullet.expires == frame; });

        dozed += store_of(stage.world.bullets()).dozing();
        if (frame % look_every != 0) continue;
        auto expected = model.begin();
        bool same = stage.world.bullets().size() == model.size();
        stage.world.bullets().for_each([&](const Record& record, cmplx pos, cmplx vel) {
            same = same && record.id == expected->handle.id() && pos == expected->pos &&
                   vel == expected->move.velocity && expected->handle.pos() == pos;
            if (same) ++expected;
        });
        INFO("frame " << frame << ", bullet " << (expected - model.begin()));
        REQUIRE(same);
    }
    CHECK(stage.world.counts().hits == hits);
    CHECK(stage.world.counts().grazes == grazes);
    CHECK(hits > 0);
    CHECK((dozed > 0) == (look_every > 1));
    return stage.world.checksum();
}

// Followers, timed steps and edges, which the model leaves out.
std::uint64_t checksum_of_followers() {
    Stage stage;
    Rng rng(9);
    const Actor hub = stage.ctx.actor({.move = move_dampen(2, cdir(0.02)), .lifetime = 90});
    for (int frame = 0; frame < 120; ++frame, stage.run(1, {.left = frame < 30})) {
        const Anchor anchor = hub.alive() ? Anchor(hub) : Anchor(stage.ctx.player());
        const cmplx velocity = rng.velocity(1, 3);
        for (const Move& move :
             {move_arrive(anchor, 70), move_chase(anchor, 1.5), move_homing(velocity, anchor, 0.03),
              move_orbit(anchor, 0.02), move_relative(anchor, move_dampen(velocity, 0.97), 0.01),
              move_relative(anchor, move_linear(velocity), 0.01), move_relative(anchor, move_towards(40, 0.1), 0.01)})
            stage.ctx.fire({.pos = rng.in_box(0, field_size), .move = move});
        stage.ctx.fire({.move = move_linear(4 * velocity),
                        .steps = {then::turn(1, 20), then::aim(), then::loop()},
                        .edges = bounce(3)});
    }
    return stage.world.checksum();
}

}  // namespace

TEST_CASE("every SIMD target agrees bit for bit with a scalar model, and with the others") {
    const std::uint64_t best = compare_with_model(1), followers = checksum_of_followers();
    const auto targets = hwy::SupportedAndGeneratedTargets();
    REQUIRE_FALSE(targets.empty());
    for (const auto target : targets) {
        const OnTarget chosen(target);
        INFO(chosen.name);
        CHECK(best_kernels().target == target);
        CHECK(compare_with_model(1) == best);
        CHECK(compare_with_model(1, 65) == best);
        CHECK(checksum_of_followers() == followers);
    }

    CHECK(compare_with_model(2) != best);
}
