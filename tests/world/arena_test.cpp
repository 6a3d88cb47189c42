// The game of docs/embedding, linked against argand-core alone.

#include "../../docs/embedding/arena.hpp"

#include "stage.hpp"

using namespace argand;

namespace {

void run(arena::Game& game, int count, Input buttons = {}, cmplx aim = 1) {
    while (count-- > 0) game.step(buttons, aim);
}

}  // namespace

// The hero starts at the centre. A wall 40 thick stands 220 away on each axis, and a turret behind each wall.

TEST_CASE("the arena's walls shelter the hero from beams and bullets, and stop its own shots") {
    arena::Game game;
    run(game, 61, {.fire = true});
    const LaserState& beam = game.world().lasers().all().front();
    CHECK(beam.phase == LaserState::Phase::live);
    CHECK(beam.nodes.back().pos.real() == Approx(1200 + 240 + 0.75 * 8).margin(1e-6));
    run(game, 400, {.fire = true});
    CHECK(game.world().counts().fired > 500);
    CHECK(game.world().counts().hits == 0);
    for (const Target& turret : game.turrets()) CHECK(turret.damage() == 0);
}

TEST_CASE("eight of the hero's arrows destroy a turret") {
    arena::Game game;
    const cmplx diagonal = cdir(45_deg);
    run(game, 25, {.right = true, .down = true});  // An arrow flies 720 units, and this turret was 760 away.
    const Target turret = game.turrets()[1];
    run(game, 7 * 6, {.fire = true}, diagonal);
    run(game, 60);
    CHECK(turret.hits() == 7);
    CHECK(turret.damage() == 21);
    run(game, 1, {.fire = true}, diagonal);
    run(game, 60);
    CHECK_FALSE(turret.alive());
    CHECK(game.turrets().size() == 7);
}

TEST_CASE("the blast clears the bullets within its radius, and no others") {
    arena::Game game;
    run(game, 60, {.right = true, .down = true});  // Out of the walls' shelter.
    const auto count_within = [&](double radius) {
        std::size_t count = 0;
        game.world().bullets().for_each(
            [&](const Record&, cmplx pos, cmplx) { count += distance(pos, game.world().player().pos) < radius; });
        return count;
    };
    while (count_within(arena::blast_radius - 3) < 2 && game.world().frame() < 600) run(game, 1);
    REQUIRE(count_within(arena::blast_radius - 3) >= 2);
    run(game, 1, {.bomb = true});
    CHECK(count_within(arena::blast_radius - 3) == 0);
    CHECK(game.world().bullets().size() > 100);
}
