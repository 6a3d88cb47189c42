#include "stage.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("stop, aim at the player as of then, and go") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire(
        {.move = move_linear(-4), .steps = {then::speed(0, 8), then::wait(12), then::aim(), then::speed(3)}});
    stage.run(19, {.right = true});
    // The steps are 4, 3.5, ... 0.5 long.
    CHECK(close(bullet.pos(), origin - 18));
    CHECK(bullet.vel() == 0);
    CHECK(bullet.dir() == -1);
    CHECK(stage.world.player_last_read() == -1);
    stage.run(1, {.right = true});
    CHECK(stage.world.player_last_read() == 20);
    CHECK(close(bullet.vel(), 3 * direction(origin - 18, {340, 500})));
}

TEST_CASE("a loop of turns draws a square") {
    Stage stage;
    const Bullet bullet =
        stage.ctx.fire({.move = move_linear(1),
                        .steps = {then::wait(10), then::turn(90_deg), then::loop(4), then::wait(5), then::vanish()}});
    for (const cmplx corner : {cmplx(10, 0), cmplx(10, 10), cmplx(0, 10), cmplx(0, 0)}) {
        stage.run(10);
        CHECK(bullet.pos() == origin + corner);
    }
    CHECK(stage.last_frame_of(bullet) == 45);
}

TEST_CASE("a gradual turn is an arc, after which the bullet flies straight") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire({.move = move_linear(2), .steps = {then::turn(90_deg, 30)}});
    stage.run(40);
    CHECK(close(bullet.pos(), origin + 2 * (1 - I) / (1 - cdir(3_deg)) + 20 * I));
}

TEST_CASE("steps change the law of motion") {
    Stage stage;
    const auto after = [&](Step step) {
        return stage.ctx.fire({.move = move_linear(1), .steps = {then::wait(5), step}});
    };
    const Bullet thrust = after(then::accelerate(0.5)), curved = after(then::curve(9_deg)),
                 falling = after(then::fall(I)), headed = after(then::head(-3 * I));
    const Bullet cruising =
        stage.ctx.fire({.move = move_asymptotic(0, 1, 0.5), .steps = {then::wait(1), then::turn(90_deg)}});
    stage.run(15);
    CHECK(thrust.vel() == 6);
    CHECK(close(curved.vel(), I));
    CHECK(falling.pos() == origin + 15 + 50 * I);
    CHECK(headed.vel() == -I);
    CHECK(close(cruising.vel(), I, 1e-4));
}

TEST_CASE("steps change the type and the colour") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire(
        {.pos = {225, 500}, .steps = {then::color(colors::lime), then::wait(3), then::type(bullets::bubble)}});
    CHECK(bullet.color() == colors::lime);
    stage.run(5);
    CHECK(bullet.is(bullets::bubble));
    CHECK(bullet.color() == colors::lime);
    CHECK(stage.world.counts().hits == 2);
}

TEST_CASE("steps wait for a delayed birth, and can be replaced") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire({.delay = 10, .steps = {then::speed(1), then::wait(5), then::vanish()}});
    stage.run(12);
    CHECK(bullet.pos() == origin + 2 * I);
    bullet.set_steps({then::wait(7), then::vanish()});
    CHECK(stage.last_frame_of(bullet) == 19);
}

TEST_CASE("bullets with different steps do not share them") {
    Stage stage;
    for (int i = 0; i < 200; ++i) stage.ctx.fire({.steps = {then::wait(1 + i % 50), then::vanish()}});
    for (int frame = 1; frame <= 50; ++frame) {
        stage.run(1);
        stage.ctx.actor({.steps = {then::wait(1000 + frame)}});
        REQUIRE(stage.ctx.bullets().count() == 200 - 4 * frame);
    }
}

TEST_CASE("a bad step names its field") {
    Stage stage;
    const auto refusal = [&](const Steps& steps) { return error_of([&] { stage.ctx.fire({.steps = steps}); }); };
    CHECK(says(refusal({then::wait(-2)}), "a step's duration must be 0 or more, not -2"));
    CHECK(says(refusal({then::speed(-1)}), "a step's speed"));
    CHECK(says(refusal({then::wait(1), then::loop(0)}), "a loop step's times"));
    CHECK(says(refusal({then::turn(1), then::loop()}), "must take some time"));
    CHECK(says(error_of([] {
                   for (Steps steps;;) steps.add(then::wait(1));
               }),
               "the number of steps must be at most 24"));
    CHECK(says(error_of([&] { stage.ctx.fire({.delay = -1}); }), "the shot's delay"));
}

TEST_CASE("a bullet at rest can take aim for ever") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire({.steps = {then::aim(0.3), then::wait(1), then::loop(500), then::speed(2)}});
    stage.run(500);
    CHECK(close(bullet.vel(), 2 * I * cdir(0.3), 1e-6));
}
