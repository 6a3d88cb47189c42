#include <vector>

#include "stage.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("a head-on shot at 40 units a frame hits at every phase, also when the player moves") {
    for (const Input input : {Input{}, Input{.up = true}, Input{.down = true, .focus = true}}) {
        for (int phase = 0; phase < 90; ++phase) {
            Stage stage;
            stage.ctx.fire({.pos = {240, 100 + phase / 2.0}, .move = move_linear(40 * I)});
            stage.run(15, input);
            REQUIRE(stage.world.counts().hits >= 1);
            REQUIRE(stage.world.counts().grazes == 1);
        }
    }
}

TEST_CASE("a ball hits within 4 units and grazes within 24") {
    const auto pass_at = [](double miss) {
        Stage stage;
        stage.ctx.fire({.pos = {240 + miss, 400}, .move = move_linear(30 * I)});
        stage.run(10);
        return std::pair(stage.world.counts().hits, stage.world.counts().grazes);
    };
    CHECK(pass_at(3.99).first == 1);
    CHECK(pass_at(4.01).first == 0);
    CHECK(pass_at(23.99).second == 1);
    CHECK(pass_at(24.01).second == 0);
}

TEST_CASE("hits count on each frame, and grazes once") {
    Stage stage;
    stage.ctx.fire({.pos = stage.ctx.player().pos()});
    CHECK(stage.world.counts().hits == 0);
    stage.run(7);
    CHECK(stage.world.counts().hits == 7);
    CHECK(stage.world.counts().grazes == 1);
}

TEST_CASE("a new, wrapped or teleported bullet sweeps no distance") {
    Stage stage;
    stage.ctx.fire({.pos = {250, 500}, .move = move_linear(40)});
    stage.ctx.fire({.pos = {470, 500}, .move = move_linear(9), .edges = wrap()});
    const Bullet jumper = stage.ctx.fire({.pos = {100, 500}});
    const Actor parent = stage.ctx.actor({.pos = {100, 450}});
    const Bullet child = stage.ctx.fire({.pos = {100, 500}, .move = move_orbit(parent)});
    stage.run(1);
    jumper.set_pos({400, 500});
    parent.set_pos({400, 450});
    stage.run(10);
    CHECK(child.pos() == cmplx(400, 500));
    CHECK(stage.world.counts().hits == 0);
}

TEST_CASE("a fast bullet hits on its way back from a bounce") {
    Stage stage({.player = {460, 300}});
    stage.ctx.fire({.pos = {475, 275}, .move = move_linear({40, 40}), .edges = bounce()});
    stage.run(1);
    CHECK(stage.world.counts().hits == 1);
}

TEST_CASE("a hitbox turns with its bullet, and grows with its scale") {
    const auto hits = [](cmplx dir, double scale) {
        Stage stage;
        stage.ctx.fire({.type = bullets::needle, .pos = {228, 500}, .move = move_linear(dir / 1000), .scale = scale});
        stage.run(1);
        return stage.world.counts().hits;
    };
    CHECK(hits(1, 2) == 1);
    CHECK(hits(I, 2) == 0);
    CHECK(hits(1, 1) == 0);
}

TEST_CASE("whatever is not drawn, or not yet born, is harmless") {
    Stage stage;
    const cmplx player = stage.ctx.player().pos();
    stage.ctx.fire({.type = actors::unseen, .pos = player}).set_harmful(true);
    const Actor actor = stage.ctx.actor({.type = actors::drone, .pos = player});
    const Bullet late = stage.ctx.fire({.pos = player, .move = move_linear(1), .lifetime = 2, .delay = 10});
    stage.run(10);
    CHECK(late.pos() == player);
    CHECK(stage.world.counts().hits == 0);
    CHECK(stage.last_frame_of(late) == 12);
    CHECK(stage.world.counts().hits == 2);
    actor.set_harmful(true);
    stage.run(1);
    CHECK(stage.world.counts().hits == 3);
}

TEST_CASE("the list of threats tells exactly who is hit") {
    Stage stage;
    Rng rng(7);
    std::vector<Threat> threats;
    std::size_t total = 0;
    for (int frame = 0; frame < 200; ++frame) {
        const cmplx from = stage.world.player().pos;
        for (const BulletType* type : {&bullets::ball, &bullets::card, &bullets::needle, &bullets::bubble})
            stage.ctx.fire({.type = *type,
                            .pos = from + rng.in_disc(60),
                            .move = move_linear(rng.velocity(0, 9)),
                            .lifetime = 9,
                            .spin = 0.1});
        stage.world.step({.left = rng.chance(0.5), .up = rng.chance(0.3)}, &threats);
        const auto hit = [&](const Threat& threat) { return gap(threat.sweep, from, stage.world.player().pos) < 0; };
        REQUIRE(static_cast<std::size_t>(std::ranges::count_if(threats, hit)) == stage.world.hits_now());
        total += stage.world.hits_now();
    }
    CHECK(total > 50);
}

TEST_CASE("a shell stops on the ground or on a target, at the point of contact") {
    Stage stage;
    const Target ground = stage.ctx.ground(500), box = stage.ctx.target({.type = actors::block, .pos = {100, 484}});
    Impact on_ground, on_box;
    const auto watch = [](Context, Target target, Impact* impact) -> Task { *impact = co_await target.hit(); };
    stage.ctx.spawn(watch, ground, &on_ground);
    stage.ctx.spawn(watch, box, &on_box);
    stage.ctx.fire({.pos = {100, 5}, .move = move_linear(90 * I)});
    stage.ctx.fire({.pos = {300, 5}, .move = move_linear(7 * I)});
    stage.run(80);
    CHECK(close(on_box.pos, {100, 464}, 1e-6));
    CHECK(close(on_ground.pos, {300, 496}, 1e-6));
    CHECK(on_ground.bullet == 1);
    CHECK(box.hits() + ground.hits() == 2);
    CHECK(stage.ctx.bullets().empty());
}

TEST_CASE("the grid of targets stops the same bullets as trying every pair") {
    const int count = GENERATE(300, 6000);
    Stage stage({.cull = false});
    Rng rng(8);
    std::vector<Sweep> boxes;
    for (int i = 0; i < 25; ++i) {
        const cmplx pos = rng.in_box({-60, -60}, {540, 620}), vel = rng.velocity(0, 8),
                    facing = i % 2 == 0 ? rng.dir() : 1;
        stage.ctx.target({.type = actors::block, .pos = pos, .move = move_linear(vel)}).set_facing(facing);
        boxes.push_back({Hitbox::box(32, 32), {pos, facing}, {pos + vel, facing}});
    }
    std::vector<std::pair<Bullet, bool>> shots;
    for (int i = 0; i < count; ++i) {
        const cmplx pos = rng.in_box({-60, -60}, {540, 620}), vel = rng.velocity(0, i % 4 == 0 ? 60 : 5);
        const Sweep ball{Hitbox::circle(4), {pos}, {pos + vel}};
        shots.emplace_back(stage.ctx.fire({.pos = pos, .move = move_linear(vel)}),
                           std::ranges::any_of(boxes, [&](const Sweep& box) { return gap(ball, box) < 0; }));
    }
    stage.run(1);
    CHECK(std::ranges::all_of(shots, [](const auto& shot) { return shot.first.alive() != shot.second; }));
    CHECK(stage.world.strikes().size() > 10);
}

TEST_CASE("a spinning sword hits on each of its passes") {
    const BulletType sword = derive(bullets::kunai, {.hitbox = Hitbox::capsule(40, 4).shifted(18)});
    const double spin = GENERATE(15_deg, -15_deg, 45_deg);
    Stage stage;
    // It starts half a step short of the player, or past it, so that no frame finds it on the player.
    stage.ctx.fire({.type = sword, .pos = stage.ctx.player().pos() - 33 * I * cdir(spin / 2), .spin = spin});
    stage.run(600);
    CHECK(stage.world.counts().hits == static_cast<std::uint64_t>(std::lround(600 * std::abs(spin) / math::tau)));
}

TEST_CASE("an instant turn is a jump, for a bullet and for a target") {
    const BulletType pole = derive(bullets::needle, {.hitbox = Hitbox::capsule(60, 2).shifted(30)});
    Stage stage;
    const Shot shot{
        .type = pole, .pos = {240, 470}, .move = move_linear(1e-6), .steps = {then::wait(2), then::turn(170_deg)}};
    stage.ctx.fire(shot);
    const Bullet pointed = stage.ctx.fire({.type = pole, .pos = {240, 470}, .move = move_linear(1e-6)});
    Shot afar = shot;
    afar.pos = {100, 100};
    stage.ctx.target(afar);
    const Bullet beside = stage.ctx.fire({.type = bullets::pellet, .pos = {100, 104}});
    stage.run(1);
    pointed.set_facing(-1);
    stage.run(5);
    CHECK(stage.world.counts().hits == 0);
    CHECK(beside.alive());
}

TEST_CASE("a spinning target stops what it sweeps, and a jumping one nothing on the way") {
    const BulletType paddle = derive(actors::block, {.hitbox = Hitbox::box(200, 2)});
    Stage stage;
    stage.ctx.target({.type = paddle, .pos = {100, 100}, .spin = 90_deg});
    const Actor parent = stage.ctx.actor({.pos = {100, 400}});
    stage.ctx.target({.type = actors::block, .pos = parent.pos(), .move = move_orbit(parent)});
    const Bullet swept = stage.ctx.fire({.pos = {150, 150}}), passed = stage.ctx.fire({.pos = {200, 400}});
    parent.set_pos({300, 400});
    stage.run(1);
    CHECK_FALSE(swept.alive());
    CHECK(passed.alive());
}

TEST_CASE("a bullet hits nothing beyond the target that stops it, before a bounce or after one") {
    Stage stage({.player = {400, 300}});
    const Target shield = stage.ctx.target({.type = actors::block, .pos = {440, 300}});
    stage.ctx.fire({.pos = {475, 300}, .move = move_linear(-90)});
    stage.ctx.fire({.pos = {475, 300}, .move = move_linear(100), .edges = bounce()});
    std::vector<Threat> threats;
    stage.world.step({}, &threats);
    CHECK(shield.hits() == 2);
    CHECK(stage.world.counts().hits == 0);
    REQUIRE(threats.size() == 3);  // Each touches the shield's side at x = 456, and one the wall before that.
    for (const Threat& threat : threats) CHECK(threat.sweep.to.pos.real() > 460 - 1e-6);
}

TEST_CASE("a bullet that has been unseen is as harmful afterwards as it was told to be") {
    const bool harmful = GENERATE(true, false), born_unseen = GENERATE(true, false);
    Stage stage;
    const Bullet bullet =
        stage.ctx.fire({.type = born_unseen ? actors::unseen : bullets::ball,
                        .pos = stage.ctx.player().pos(),
                        .steps = {then::type(actors::unseen), then::wait(5), then::type(bullets::ball)}});
    if (!harmful) bullet.set_harmful(false);
    stage.run(5);
    CHECK(stage.world.counts().hits == 0);
    stage.run(3);
    CHECK(stage.world.counts().hits == (harmful ? 3 : 0));
}
