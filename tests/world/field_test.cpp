// The field's size and the player's spec are data.

#include "stage.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("the emitter and the player start where the field says, unless told") {
    const Stage stage({.field = {1280, 720}});
    CHECK(stage.ctx.field_size() == cmplx(1280, 720));
    CHECK(stage.ctx.pos() == cmplx(640, 180));
    CHECK(stage.world.player().pos == cmplx(640, 660));
    CHECK(stage.ctx.on_field({1279, 719}));
    CHECK_FALSE(stage.ctx.on_field({100, 721}));
    CHECK(Stage({.field = {384, 448}, .origin = {10, 20}}).ctx.pos() == cmplx(10, 20));
    CHECK(Stage({.field = {384, 448}}).ctx.point("goal", {400, 100}) == cmplx(384, 100));
}

TEST_CASE("a field or a player out of range is refused by name") {
    const auto refusal = [](const Setup& setup) { return error_of([&] { Stage stage(setup); }); };
    CHECK(refusal({.field = {63, 100}}) == "the field's width must be from 64 to 16384, not 63");
    CHECK(refusal({.field = {100, 16385}}) == "the field's height must be from 64 to 16384, not 16385");
    CHECK(says(refusal({.field = {NAN, 100}}), "the field's width"));
    CHECK(says(refusal({.player_spec = {.speed = 0}}), "the player's speed"));
    CHECK(says(refusal({.player_spec = {.margin = 240}}), "the player's margin must be from 0 to 239"));
    CHECK(says(refusal({.player_spec = {.hit_radius = 30}}), "graze radius must be more than its hit radius"));
    CHECK(refusal({.field = {64, 16384}}) == "no error");
}

TEST_CASE("culling, bounces, wraps and the ground follow the field") {
    const cmplx field = GENERATE(cmplx(64, 64), cmplx(384, 448), cmplx(1280, 720), cmplx(16384, 16384));
    CAPTURE(field);
    Stage stage({.field = field});
    const cmplx corner = field - cmplx(10, 10);
    SECTION("a ball, 8 in radius, goes once it is wholly beyond a side") {
        const cmplx dir = GENERATE(cmplx(1), I);
        CHECK(stage.last_frame_of(stage.ctx.fire({.pos = corner, .move = move_linear(dir)})) == 19);
    }
    SECTION("one that will come back stays") {
        const Bullet bullet = stage.ctx.fire({.pos = corner, .move = move_ballistic(4, -0.1)});
        stage.run(80);
        CHECK(close(bullet.pos(), corner));
    }
    SECTION("bounces and wraps") {
        const Bullet bouncing = stage.ctx.fire({.pos = corner, .move = move_linear(2), .edges = bounce()});
        const Bullet wrapping = stage.ctx.fire({.pos = corner, .move = move_linear(2i), .edges = wrap()});
        stage.run(20);
        CHECK(close(bouncing.pos(), corner - 20));
        CHECK(close(wrapping.pos(), {corner.real(), 40 - 18 - 8}));
    }
    SECTION("the ground reaches both sides") {
        const Target ground = stage.ctx.ground(50);
        for (const double x : {1.0, field.real() - 1}) stage.ctx.fire({.pos = cmplx(x, 30), .move = move_linear(2i)});
        stage.run(7);
        CHECK(ground.hits() == 0);
        stage.run(2);
        CHECK(ground.hits() == 2);
    }
    SECTION("a flying laser goes once its tail is beyond a side") {
        const Laser laser = stage.ctx.loose_laser({.pos = corner, .move = move_linear(2), .length = 40});
        stage.run(29);
        CHECK(laser.alive());
        stage.run(3);
        CHECK_FALSE(laser.alive());
    }
}

TEST_CASE("the player moves by its own speeds, and stops at its own margin") {
    Stage stage(
        {.field = {1000, 800}, .player = {500, 400}, .player_spec = {.speed = 7, .focused_speed = 1, .margin = 30}});
    stage.run(10, {.right = true});
    stage.run(10, {.up = true, .focus = true});
    CHECK(stage.world.player().pos == cmplx(570, 390));
    stage.run(200, {.right = true, .down = true});
    CHECK(stage.world.player().pos == cmplx(970, 770));
}

TEST_CASE("a proposed player takes the figures that the setup leaves open, on frame 0 alone") {
    Stage stage({.player = {0, 100}, .player_spec = {.speed = 3}, .fixed_figures = {.hit_radius = true}});
    const PlayerSpec ship{.speed = 9, .focused_speed = 1, .margin = 2, .hit_radius = 4};
    stage.world.propose_player_spec(ship);
    CHECK(stage.world.setup().player_spec == PlayerSpec{.speed = 3, .focused_speed = 1, .margin = 2});
    CHECK(stage.world.player().pos == cmplx(2, 100));
    CHECK(says(error_of([&] { stage.world.propose_player_spec({.margin = -1}); }), "field_test.cpp"));
    stage.run(1);
    CHECK(error_of([&] { stage.world.propose_player_spec(ship); }) == "no error");
    CHECK(says(error_of([&] { stage.world.propose_player_spec({}); }), "only on frame 0"));
}

// Each hitbox reaches 4 units from its centre line, and passes the player's centre by `miss`.
TEST_CASE("everything hits and grazes by the player's radii") {
    const double miss = GENERATE(2.9, 3.1, 8.9, 9.1);
    const int kind = GENERATE(range(0, 5));
    CAPTURE(miss, kind);
    Stage stage({.player = {240, 400}, .player_spec = {.hit_radius = 3, .graze_radius = 9}});
    const cmplx start(240 + 4 + miss, 20);
    const Move down = move_linear(3i);
    const double width = 8 / laser_core;
    if (kind == 0) stage.ctx.fire({.pos = start, .move = down});
    if (kind == 1) stage.ctx.beam({.pos = start, .width = width});
    if (kind == 2) stage.ctx.loose_laser({.pos = start, .move = down, .width = width});
    if (kind == 3) stage.ctx.curved_laser({.pos = start, .move = down, .width = width});
    if (kind == 4)  // Enough of them to doze.
        for (int i = 0; i < 200; ++i) stage.ctx.fire({.pos = start, .move = down});

    bool threatened = false;
    for (std::vector<Threat> threats; stage.world.frame() < 200;) {
        stage.world.step({}, kind == 4 ? nullptr : &threats);
        for (const Threat& threat : threats) threatened = threatened || gap(threat.sweep, {240, 400}, {240, 400}) < 0;
    }
    CHECK((stage.world.counts().hits > 0) == (miss < 3));
    CHECK((stage.world.counts().grazes > 0) == (miss < 9));
    if (kind != 4) CHECK(threatened == (miss < 3));
}
