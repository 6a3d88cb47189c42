// Alpha and growth.

#include <vector>

#include "stage.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("below an alpha of one half, a body neither hits nor grazes nor threatens") {
    const double alpha = GENERATE(0.0, 0.4999, 0.5, 1.0);
    const bool bounces = GENERATE(false, true);
    Stage stage({.player = 470 + 300i});
    stage.ctx.fire({.pos = 460 + 300i, .move = move_linear(30), .edges = bounce(bounces ? 1 : 0), .alpha = alpha});
    const Actor actor = stage.ctx.actor({.pos = 470 + 300i});
    actor.set_harmful(true), actor.set_alpha(alpha);
    std::vector<Threat> threats;
    stage.world.step({}, &threats);
    CHECK(stage.world.counts().hits == (alpha < 0.5 ? 0 : 2));
    CHECK(stage.world.counts().grazes == (alpha < 0.5 ? 0 : 1));
    CHECK(threats.empty() == (alpha < 0.5));
}

TEST_CASE("a fade is even, and harms on exactly the frames that show half or more") {
    Stage stage;
    const Bullet ghost =
        stage.ctx.fire({.pos = stage.world.player().pos, .steps = {then::fade(1, 10), then::fade(0, 20)}, .alpha = 0});
    for (int frame = 1; frame <= 40; ++frame) {
        stage.run(1);
        CAPTURE(frame);
        CHECK(close(ghost.alpha(), frame <= 10 ? frame / 10.0 : std::max(1 - (frame - 10) / 20.0, 0.0)));
        CHECK(stage.world.hits_now() == (frame >= 5 && frame <= 20 ? 1 : 0));
    }
}

TEST_CASE("a growing hitbox reaches the player when its radius does, even among rows that doze") {
    Stage stage;
    const BulletType disc = derive(bullets::ball, {.hitbox = Hitbox::circle(2), .scale = 2});
    for (const cmplx dir : ring(200))
        stage.ctx.fire(
            {.type = disc, .pos = stage.world.player().pos + 42 * dir, .steps = {then::wait(40), then::grow(21, 100)}});
    while (stage.world.hits_now() == 0 && stage.world.frame() < 200) stage.run(1);
    CHECK(stage.world.frame() == 88);  // The first at which 4 (1 + (frame - 40) / 5) is over 42.
    CHECK(stage.world.hits_now() == 200);
}

TEST_CASE("every way to look at a growing body shows its present size") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire({.steps = {then::meanwhile(then::grow(3, 8)), then::fade(0, 8)}});
    const Pool& pool = stage.world.bullets();
    stage.run(2);
    CHECK((bullet.scale() == 1.5 && bullet.alpha() == 0.75));
    CHECK(pool.find(bullet.ref())->look.scale == 1.5F);
    stage.run(2);
    float seen = 0;
    pool.for_each([&](const Record& record, cmplx, cmplx) { seen = record.look.scale; });
    CHECK(seen == 2);
    stage.run(2);
    bullet.kill();
    CHECK((pool.vanished()[0].look.scale == 2.5F && pool.vanished()[0].alpha == 0.25F));
}

TEST_CASE("fading and growing wait while a body is frozen, go on through a change of type, and yield to a setter") {
    Stage stage;
    const BulletType giant = derive(bullets::ball, {.scale = 4});
    const Bullet bullet = stage.ctx.fire({.delay = 5, .steps = {then::meanwhile(then::fade(0, 8)), then::grow(9, 8)}});
    stage.run(7);
    bullet.freeze();
    stage.run(30);
    CHECK((bullet.alpha() == 0.75 && bullet.scale() == 3));
    bullet.thaw();
    bullet.set_type(giant);
    stage.run(2);
    CHECK((bullet.alpha() == 0.5 && bullet.scale() == 5));
    CHECK(stage.world.bullets().find(bullet.ref())->look.scale == 20);
    bullet.set_alpha(1), bullet.set_scale(2);
    stage.run(20);
    CHECK((bullet.alpha() == 1 && bullet.scale() == 2));
}

TEST_CASE("a body that will grow into view is not culled, and one that will not is") {
    Stage stage;
    const Steps swell{then::wait(50), then::grow(20, 10)};
    const Bullet near = stage.ctx.fire({.pos = -60 + 100i, .move = move_linear(-0.1), .steps = swell});
    const Bullet far = stage.ctx.fire({.pos = -600 + 100i, .move = move_linear(-0.1), .steps = swell});
    stage.run(70);
    CHECK((near.alive() && !far.alive()));
}

TEST_CASE("alpha is in the hash unless it is 1") {
    const auto hash = [](const Steps& steps) {
        Stage stage;
        stage.ctx.fire({.steps = steps});
        stage.run(30);
        return stage.world.checksum();
    };
    CHECK(hash({then::fade(0), then::meanwhile(then::fade(1, 20))}) == hash({}));
    CHECK(hash({then::fade(0.9, 20)}) != hash({}));
}

TEST_CASE("a bad alpha, growth or meanwhile is refused at its line") {
    Stage stage;
    const auto error = [&](const Shot& shot) { return error_of([&] { stage.ctx.fire(shot); }); };
    CHECK(says(error({.alpha = 128}), "fade_test.cpp"));
    CHECK(says(error({.alpha = NAN}), "an alpha must be from 0 to 1"));
    CHECK(says(error({.steps = {then::wait(5), then::fade(-1, 5)}}), "an alpha must be from 0 to 1"));
    CHECK(says(error({.steps = {then::wait(5), then::grow(0, 5)}}), "a step's scale must be more than 0"));
    CHECK(says(error({.steps = {then::meanwhile(then::speed(1, 5))}}), "takes only then::fade or then::grow"));
    CHECK(says(error({.steps = {then::meanwhile(then::fade(1, 5)), then::loop()}}), "must take some time"));
}
