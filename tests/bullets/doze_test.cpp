// A pool whose rows doze against one that is looked at on every frame, and so steps them all.

#include <vector>

#include "argand/bullets/pool_store.hpp"
#include "simd_target.hpp"
#include "stage.hpp"

using namespace argand;
using namespace argand::test;

namespace {

Shot random_shot(Rng& rng) {
    const cmplx velocity = rng.velocity(0, rng.chance(0.02) ? 40 : 2), small = rng.velocity(0, 0.03);
    const Move moves[] = {move_linear(velocity), move_accelerated(velocity, small),
                          move_dampen(velocity, rng.chance(0.5) ? 1e-3 : 0.97),  // The first is soon negligible.
                          move_asymptotic(velocity, 30 * small, rng.spray(0.1, 0.9, 1)),
                          move_towards(velocity, rng.in_box(0, field_size), rng.spray(0.1, 0.01, 0.05))};
    Shot shot{.pos = rng.in_box({-20, -20}, {500, 580}), .move = moves[rng.integer(0, 4)]};
    if (rng.chance(0.3)) shot.lifetime = rng.integer(1, 200);
    if (rng.chance(0.2)) shot.edges = rng.chance(0.5) ? bounce(2) : wrap(2);
    if (rng.chance(0.1)) shot.steps = {then::wait(rng.integer(1, 60)), then::aim()};
    if (rng.chance(0.05)) shot.delay = rng.integer(1, 40);
    shot.keep = rng.chance(0.1);
    return shot;
}

// A world that things are done to at random, and what can be learnt of each frame without looking at its pool.
struct Meddled {
    Stage stage{{.player = field_centre}};
    Rng rng;
    std::vector<Bullet> fired{};
    Input input{};

    std::vector<double> step() {
        for (int births = 0; births < 25; ++births) fired.push_back(stage.ctx.fire(random_shot(rng)));
        std::vector<double> seen =
            meddle(fired[static_cast<std::size_t>(rng.integer(0, static_cast<int>(fired.size()) - 1))]);
        if (rng.chance(0.03))
            input =
                rng.chance(0.5) ? Input{} : Input{rng.chance(0.5), rng.chance(0.5), rng.chance(0.5), rng.chance(0.5)};
        if (rng.chance(0.01)) stage.world.place_player(rng.in_box(0, field_size));
        stage.world.step(input);
        const Counts counts = stage.world.counts();
        for (const std::uint64_t count : {counts.hits, counts.grazes, std::uint64_t{counts.live}})
            seen.push_back(static_cast<double>(count));
        return seen;
    }

    std::vector<double> meddle(Bullet bullet) {
        if (!bullet.alive()) return {};
        switch (rng.integer(0, 5)) {
            case 0: return bullet.kill(), std::vector<double>{};
            case 1: bullet.set_move(random_shot(rng).move); break;
            case 2: bullet.set_pos(rng.in_box(0, field_size)); break;
            case 3: bullet.set_scale(3); break;
            case 4: stage.ctx.fire({.move = move_chase(bullet, 2), .lifetime = 20}); break;
            default: break;
        }
        return {bullet.pos().real(), bullet.pos().imag(), bullet.vel().real(), bullet.vel().imag()};
    }
};

void compare_dozing_with_watched(std::uint64_t seed) {
    Meddled dozing{.rng = Rng(seed)}, watched{.rng = Rng(seed)};
    std::size_t dozed = 0, lived = 0;
    for (int frame = 1; frame <= 600; ++frame) {
        INFO("seed " << seed << ", frame " << frame);
        REQUIRE(dozing.step() == watched.step());
        REQUIRE(store_of(watched.stage.world.bullets()).dozing() == 0);
        dozed += store_of(dozing.stage.world.bullets()).dozing(), lived += dozing.stage.world.bullets().size();
        watched.stage.world.bullets().for_each([](const Record&, cmplx, cmplx) {});
        if (frame % 130 == 0) REQUIRE(dozing.stage.world.checksum() == watched.stage.world.checksum());
    }
    CHECK(dozed > lived / 4);
}

}  // namespace

TEST_CASE("dozing changes nothing that a pattern or a player can see") {
    std::uint64_t seed = 0;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        const OnTarget chosen(target);
        INFO(chosen.name);
        compare_dozing_with_watched(++seed);
    }
}

TEST_CASE("a motion that stops being finite while its neighbours doze is reported on its frame") {
    Stage stage({.cull = false});
    for (const cmplx dir : ring(100)) stage.ctx.fire({.move = move_dampen(dir / 100, 0.99)});
    stage.ctx.fire({.move = move_dampen(0x1p-100, 0x1p20)});  // Its 57th velocity is 2^1040, which overflows.
    CHECK(says(error_of([&] { stage.run(100); }), "frame 57"));
}
