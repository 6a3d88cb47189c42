#include <vector>

#include "stage.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("a bullet sits at its muzzle on the frame of its birth, and is gone when its lifetime ends") {
    Stage stage;
    stage.run(5);
    const Bullet bullet = stage.ctx.fire({.move = move_linear(2), .lifetime = 10});
    CHECK(bullet.pos() == cmplx(240, 140));
    stage.run(9);
    CHECK(bullet.pos() == cmplx(258, 140));
    CHECK(bullet.age() == 9);
    CHECK(stage.last_frame_of(bullet) == 15);
    CHECK(stage.world.bullets().vanished().size() == 1);
    CHECK(says(error_of([&] { stage.ctx.fire({.lifetime = -1}); }), "the shot's lifetime must be 0 or more"));
}

TEST_CASE("a stale handle ignores writes, and a read through it names the line") {
    Stage stage;
    const Bullet stale = stage.ctx.fire({});
    stale.kill();
    stage.run(20);
    const Bullet successor = stage.ctx.fire({});
    stale.set_move(move_linear(5));
    stale.kill();
    CHECK(successor.vel() == 0);
    CHECK(successor.id() == 1);
    const std::string here = "pool_test.cpp:" + std::to_string(__LINE__ + 1) + ": cannot read the position of a bullet";
    CHECK(says(error_of([&] { return stale.pos(); }), here));
    CHECK(says(error_of([] { return Bullet().vel(); }), "that is gone"));
}

TEST_CASE("the pool grows, keeps its order and its handles, and past its limit names the line that fired") {
    constexpr std::size_t limit = 20000;
    Stage stage({.bullet_limit = limit});
    std::vector<Bullet> all;
    all.reserve(limit);
    for (std::size_t i = 0; i < limit; ++i) all.push_back(stage.ctx.fire({.pos = static_cast<double>(i) / 64}));
    const std::string here = "pool_test.cpp:" + std::to_string(__LINE__ + 1) + ": the limit of 20000 live bullets";
    CHECK(says(error_of([&] { stage.ctx.fire({}); }), here));

    for (const Bullet bullet : all)
        if (bullet.id() % 97 != 0) bullet.kill();
    stage.run(20);
    std::uint64_t next = 0;
    for (const Bullet bullet : stage.ctx.bullets()) REQUIRE(bullet.id() == std::exchange(next, next + 97));
    CHECK(next == 97 * 207);
    CHECK(std::ranges::all_of(all, [](Bullet bullet) {
        return bullet.id() % 97 == 0 ? bullet.pos() == static_cast<double>(bullet.id()) / 64 : !bullet.alive();
    }));
}

TEST_CASE("a bullet goes once its whole sprite is off the field") {
    Stage stage;
    const auto last_frame = [&](const BulletType& type, double scale) {
        const int start = stage.world.frame();
        return stage.last_frame_of(
                   stage.ctx.fire({.type = type, .pos = {0, 100}, .move = move_linear(-1), .scale = scale})) -
               start;
    };
    CHECK(last_frame(bullets::ball, 1) == 9);
    CHECK(last_frame(bullets::bubble, 1) == 33);
    CHECK(last_frame(bullets::bubble, 3) == 97);
}

TEST_CASE("what can come back is not culled") {
    Stage stage;
    const Bullet from_outside = stage.ctx.fire({.pos = {-200, 100}, .move = move_linear(1)});
    const Bullet fountain = stage.ctx.fire({.move = move_ballistic(-10 * I, 0.06 * I)});
    const Bullet circle = stage.ctx.fire({.move = move_dampen(-3, cdir(0.015))});
    const Bullet recalled = stage.ctx.fire({.move = move_towards(-900, field_centre, 0.02)});
    const Bullet turned =
        stage.ctx.fire({.move = move_linear(-3 * I), .steps = {then::wait(170), then::turn(180_deg)}});
    const Bullet steered = stage.ctx.fire({.move = move_linear(-3 * I)});
    steered.set_steered(true);
    stage.run(170);
    steered.set_move(move_linear(3 * I));
    stage.run(200);
    for (const Bullet bullet : {from_outside, fountain, recalled, turned, steered}) CHECK(on_field(bullet.pos()));
    CHECK(stage.last_frame_of(circle, 5000) == forever);
}

TEST_CASE("what stays outside for ten seconds goes, unless it is kept") {
    Stage stage;
    const Bullet slow = stage.ctx.fire({.pos = {-900, 100}, .move = move_linear(1)});
    const Bullet kept = stage.ctx.fire({.move = move_linear(-9), .keep = true});
    const Bullet passing = stage.ctx.fire({.pos = {-100, 100}, .move = move_linear({1, -3})});
    CHECK(stage.last_frame_of(passing) == 1);
    CHECK(stage.last_frame_of(slow) == 601);
    CHECK(stage.last_frame_of(kept) == forever);
}

TEST_CASE("no bullet is culled that would have been seen again within ten seconds") {
    Stage culling, keeping({.cull = false});
    Rng rng(6);
    std::vector<std::pair<Bullet, Bullet>> twins;
    for (int i = 0; i < 1500; ++i) {
        Move move{.velocity = rng.velocity(0, 12)};
        if (rng.chance(0.6)) move.acceleration = rng.velocity(0, 0.1);
        if (rng.chance(0.6))
            move.retention =
                rng.pick<cmplx>({0.97, 0, -0.9, 1.002, cdir(0.02), 0.995 * cdir(-0.03), 1.003 * cdir(0.05)});
        if (rng.chance(0.2)) move = move_towards(move.velocity, rng.in_disc(900), rng.range(-0.01, 0.05));
        if (rng.chance(0.2)) move = speed_limited(move, 1, 5);
        const Shot shot{.pos = field_centre + rng.in_disc(600), .move = move};
        twins.emplace_back(culling.ctx.fire(shot), keeping.ctx.fire(shot));
    }
    for (int frame = 1; frame < 600; ++frame) {
        culling.run(1), keeping.run(1);
        const auto lost = std::ranges::find_if(
            twins, [](const auto& twin) { return !twin.first.alive() && on_field(twin.second.pos(), 8); });
        INFO("frame " << frame << ", bullet " << lost - twins.begin());
        REQUIRE((lost == twins.end()));
    }
    CHECK(culling.world.counts().live < 600);
}

TEST_CASE("bullets bounce, as often as they may") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire({.pos = {470, 100}, .move = move_linear(7), .edges = bounce(2)});
    const Bullet cruiser = stage.ctx.fire({.pos = {10, 100}, .move = move_asymptotic_simple(-1, 5), .edges = bounce()});
    const Bullet through_floor = stage.ctx.fire({.move = move_linear(9 * I), .edges = bounce(forever)});
    const Bullet ball = stage.ctx.fire({.move = move_ballistic(0, 0.5 * I), .edges = bounce(forever, Side::bottom)});
    stage.run(2);
    CHECK(bullet.pos() == cmplx(476, 100));
    stage.run(98);
    CHECK(bullet.pos() == cmplx(470 + 700 - 960, 100));
    CHECK(close(cruiser.vel(), 1, 1e-6));
    CHECK_FALSE(through_floor.alive());
    CHECK(stage.last_frame_of(bullet) == (960 + 488 - 470) / 7 + 1);
    CHECK(stage.last_frame_of(ball, 500) == forever);
}

TEST_CASE("a bullet wraps once it is out of sight") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire({.move = move_linear(4), .edges = wrap(2)});
    stage.run(63);
    CHECK(bullet.pos() == cmplx(-4, 140));
    CHECK(stage.last_frame_of(bullet) == 63 + 2 * 124);
}

TEST_CASE("a frozen bullet keeps its motion, its steps and its lifetime for later") {
    Stage stage;
    const Bullet bullet =
        stage.ctx.fire({.move = move_accelerated(1, 1), .lifetime = 10, .steps = {then::wait(4), then::speed(0)}});
    stage.run(2);
    bullet.freeze();
    stage.run(50);
    CHECK(bullet.pos() == cmplx(243, 140));
    CHECK(bullet.dir() == 1);
    bullet.thaw();
    stage.run(5);
    CHECK(bullet.pos() == cmplx(250, 140));
    CHECK(stage.last_frame_of(bullet) == 60);
}

TEST_CASE("a bullet that is born beyond an edge neither bounces nor wraps there") {
    const Edges edges = GENERATE(bounce(), wrap());
    Stage stage({.cull = false});
    const Bullet bullet = stage.ctx.fire({.pos = {240, -60}, .move = move_linear(-2 * I), .edges = edges});
    stage.run(10);
    CHECK(bullet.pos() == cmplx(240, -80));
}

TEST_CASE("a bullet above the field bounces on time, and is not culled before it comes in") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire(
        {.pos = {470, -40}, .move = move_linear({2, 1}), .edges = bounce(forever, Side::left | Side::right)});
    const Bullet unchosen =
        stage.ctx.fire({.pos = {470, -40}, .move = move_linear({2, 1}), .edges = bounce(1, Side::left)});
    stage.run(1);
    CHECK_FALSE(unchosen.alive());
    stage.run(5);
    CHECK(bullet.pos() == cmplx(478, -34));
    stage.run(54);
    CHECK(bullet.pos() == cmplx(370, 20));
}

TEST_CASE("a bullet that wraps hits on its way in") {
    Stage stage({.player = {12, 300}});
    stage.ctx.fire({.pos = {480, 300}, .move = move_linear(60), .edges = wrap()});
    stage.run(1);
    CHECK(stage.world.counts().hits == 1);
}

TEST_CASE("a parent stays beyond the edge while its children may be seen, and goes once they have") {
    Stage stage;
    const Actor hub = stage.ctx.actor({.pos = {5, 300}, .move = move_linear(-1)});
    const Bullet child = stage.ctx.fire({.pos = {105, 300}, .move = move_orbit(hub, 3_deg)});
    stage.run(60);
    CHECK(close(child.pos(), {-155, 300}, 1e-6));
    child.kill();
    CHECK(stage.last_frame_of(hub) < 70);
}
