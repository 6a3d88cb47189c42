// What targets stop, the player's shots, and changing bodies from a loop over a pool.

#include "stage.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("a target stops what it says, and nothing else") {
    const auto stops = static_cast<Stops>(GENERATE(range(0, 8)));
    const auto has = [&](Stops one) { return (stops | one) == stops; };
    CAPTURE(stops);
    Stage stage;
    const Target block = stage.ctx.target({.type = actors::block, .pos = origin + 100i}, stops);
    const Bullet bullet = stage.ctx.fire({.move = move_linear(4i)});
    const Body shot = stage.ctx.shoot({.move = move_linear(4i)});
    stage.ctx.beam({.width = 8, .warning = 0});
    stage.run(40);
    CHECK(bullet.alive() != has(Stops::bullets));
    CHECK(shot.alive() != has(Stops::shots));
    CHECK(block.hits() == int{has(Stops::bullets)} + int{has(Stops::shots)});
    // The beam's core is 3 units in radius, and the block's near side 84 away.
    CHECK(close(stage.world.lasers().all()[0].nodes.back().pos, origin + (has(Stops::lasers) ? 81i : 800i), 1e-6));
    CHECK((stage.world.counts().hits == 0) == has(Stops::lasers));
}

TEST_CASE("the player's shots deal their types' damage, and never touch the player") {
    const BulletType heavy = derive(bullets::ball, {.damage = 7, .name = "cannonball"});
    Stage stage;
    const Target enemy = stage.ctx.target({.type = actors::block}, Stops::shots);
    std::vector<Impact> impacts;
    stage.ctx.spawn([&](Context) -> Task {
        for (;;) impacts.push_back(co_await enemy.hit());
    });
    stage.ctx.shoot({.type = heavy, .pos = origin + 400i, .move = move_linear(-10i)});
    stage.ctx.shoot({.pos = origin + 415i, .move = move_linear(-10i)});
    CHECK(stage.ctx.shots().count() == 2);
    while (stage.world.strikes().empty() && stage.world.frame() < 100) stage.run(1);
    REQUIRE(stage.world.strikes().size() == 1);
    const Strike strike = stage.world.strikes()[0];
    CHECK(strike.target == enemy.ref());
    CHECK(strike.damage == 7);
    CHECK(std::string(stage.world.type(strike.type).type.name()) == "cannonball");
    stage.run(10);
    CHECK(enemy.damage() == 8);
    CHECK(stage.world.counts().hits + stage.world.counts().grazes == 0);
    REQUIRE(impacts.size() == 2);
    CHECK(close(impacts[1].pos, origin + 20i, 1e-6));
    CHECK(std::string(derive(heavy, {}).name()) == "cannonball");
    CHECK(says(error_of([&] { static_cast<void>(derive(heavy, {.damage = -1})); }), "damage must be 0 or more"));
}

TEST_CASE("a turning beam hits nothing in a wall's shadow, however fast it turns, and all that is beside it") {
    const double turn = GENERATE(0.5_deg, 7_deg, 40_deg);
    const double aside = GENERATE(0.0, 40.0, 110.0);  // At the player's distance the shadow reaches 68 to each side.
    CAPTURE(turn, aside);
    Stage stage({.player = origin + cmplx(aside, 360)});
    stage.ctx.target({.type = actors::block, .pos = origin + 100i}, Stops::lasers);
    stage.ctx.beam({.dir = 1, .width = 8, .warning = 0, .live = 400, .turn = turn});
    stage.run(static_cast<int>(180_deg / turn) + 1);
    CHECK((stage.world.counts().hits > 0) == (aside > 100));
}

TEST_CASE("a beam is cut from the frame of its birth, and is whole again once the wall is gone") {
    Stage stage;
    const Target block = stage.ctx.target({.type = actors::block, .pos = origin + 100i}, Stops::lasers);
    stage.ctx.spawn([](Context ctx) -> Task {
        co_await frames(1);
        ctx.beam({.width = 8, .warning = 0});
    });
    stage.run(1);
    CHECK(close(stage.world.lasers().all()[0].nodes.back().pos, origin + 81i, 1e-6));
    block.kill();
    stage.run(1);
    CHECK(stage.world.hits_now() == 1);
}

TEST_CASE("a flying laser runs into a wall, and is gone") {
    const double speed = GENERATE(3.0, 250.0);
    const bool curved = GENERATE(false, true);
    CAPTURE(speed, curved);
    Stage stage;
    stage.ctx.target({.type = actors::block, .pos = origin + 100i}, Stops::lasers);
    const Move move = move_linear(speed * I);
    const Laser laser =
        curved ? stage.ctx.curved_laser({.move = move, .width = 8}) : stage.ctx.loose_laser({.move = move, .width = 8});
    double farthest = 0;
    for (; laser.alive() && stage.world.frame() < 200; stage.run(1))
        for (const LaserNode& node : stage.world.lasers().all()[0].nodes)
            farthest = std::max(farthest, distance(origin, node.pos));
    CHECK(farthest == Approx(81).margin(1e-6));
    CHECK_FALSE(laser.alive());
    CHECK(stage.world.counts().hits == 0);
}

TEST_CASE("a loop over a pool may kill, move and fire, and sees each living body once, as it is") {
    Stage stage;
    std::vector<Bullet> all;
    all.reserve(1000);
    for (int i = 0; i < 1000; ++i)
        all.push_back(stage.ctx.fire({.pos = cmplx(i / 4.0, 50), .move = move_linear(0.5i)}));
    stage.run(40);
    const Pool& pool = stage.world.bullets();
    std::vector<std::uint64_t> visited;
    pool.for_each([&](const Record& record, cmplx pos, cmplx vel) {
        const std::size_t id = record.id;
        visited.push_back(id);
        CHECK(pos == cmplx(static_cast<double>(id) / 4, id % 4 == 2 ? 300 : 70));
        CHECK(vel == (id % 4 == 3 ? 2 : 0.5i));
        if (id % 4 != 0) return;
        Body(stage.world, pool.ref(record)).kill();
        all[id + 1].kill();
        all[id + 2].set_pos({static_cast<double>(id + 2) / 4, 300});
        all[id + 3].set_move(move_linear(2));
        for (int i = 0; i < 10; ++i) stage.ctx.fire({.move = move_accelerated(1, 0.1i)});
    });
    CHECK(visited.size() == 750);
    CHECK(std::ranges::is_sorted(visited));
    CHECK(pool.size() == 500 + 2500);
    CHECK(pool.find(all[0].ref()) == nullptr);
    CHECK(pool.find(all[2].ref())->id == 2);
}
