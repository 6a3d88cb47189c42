#include "stage.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("a player that is placed before each step is swept, and has that velocity") {
    Stage stage({.player = {200, 500}});
    stage.ctx.fire({.type = bullets::pellet, .pos = {245, 500}});
    for (int frame = 1; frame <= 8; ++frame) {
        stage.world.place_player({200.0 + 10 * frame, 500});
        stage.run(1);
        CHECK(stage.ctx.player().vel() == 10);
        CHECK(stage.world.hits_now() == (frame == 5 ? 1 : 0));
    }
    stage.run(1);
    CHECK(stage.ctx.player().vel() == 0);
}

TEST_CASE("a player that jumps hits nothing on the way") {
    Stage stage;
    stage.ctx.fire({.pos = {300, 500}});
    stage.world.jump_player({400, 500});
    stage.run(1, {.right = true});
    CHECK(stage.ctx.player().vel() == 5);
    CHECK(stage.world.counts().hits == 0);
    CHECK(says(error_of([&] { stage.world.place_player(HUGE_VAL); }), "player_test.cpp"));
}

TEST_CASE("buttons do not pull a player in from beyond the field, nor take it farther out") {
    Stage stage;
    stage.world.place_player({900, -300});
    stage.run(1, {.focus = true, .fire = true});
    CHECK(stage.world.player().pos == cmplx(900, -300));
    stage.run(1, {.left = true});
    CHECK(stage.world.player().pos == cmplx(895, -300));
    stage.run(1, {.up = true});
    CHECK(stage.world.player().pos == cmplx(895, -300));
}

TEST_CASE("pushes add up, join the next step, and last for that one") {
    Stage stage({.player = {200, 300}});
    stage.ctx.player().push(3);
    stage.ctx.player().push({1, -2});
    CHECK(stage.world.player().pos == cmplx(200, 300));
    stage.run(1, {.down = true});
    CHECK(stage.ctx.player().vel() == cmplx(4, 3));
    stage.run(1);
    CHECK(stage.world.player().pos == cmplx(204, 303));
}

TEST_CASE("a push is swept, and kept within the field") {
    Stage stage({.player = {200, 300}});
    stage.ctx.fire({.type = bullets::pellet, .pos = {333, 300}});
    stage.run(40);  // Long enough for the bullet to doze.
    stage.ctx.player().push(1e300);
    stage.run(1);
    CHECK(stage.world.player().pos == cmplx(472, 300));
    CHECK(stage.world.hits_now() == 1);
    stage.ctx.player().push(3);
    stage.run(1, {.left = true});
    CHECK(stage.world.player().pos == cmplx(470, 300));
}

TEST_CASE("a speed scale lasts, and scales the buttons but not a push") {
    Stage stage({.player = {200, 300}});
    const Player player = stage.ctx.player();
    player.set_speed_scale(2);
    stage.run(2, {.right = true, .focus = true});
    stage.run(1, {.up = true});
    CHECK(player.pos() == cmplx(209, 290));
    player.set_speed_scale(0);
    player.push(I);
    stage.run(9, {.left = true, .up = true});
    CHECK(player.pos() == cmplx(209, 291));
    CHECK(player.speed_scale() == 0);
}

TEST_CASE("the end of a phase drops the push and puts the speed back") {
    Stage stage;
    stage.ctx.player().set_speed_scale(0.5);
    stage.ctx.player().push(7);
    stage.world.end_phase();
    stage.run(1, {.up = true});
    CHECK(stage.ctx.player().vel() == -5 * I);
}

TEST_CASE("to push or slow the player is not to look at it") {
    World world([](Context ctx) -> Task {
        for (const Player player = ctx.player();; co_await frames(1)) {
            player.push(1);
            player.set_speed_scale(player.speed_scale() / 2);
        }
    });
    for (int frame = 0; frame < 3; ++frame) world.step({.right = true});
    CHECK(world.player().pos == cmplx(240 + 3 + 2.5 + 1.25 + 0.625, 500));
    CHECK(world.player_last_read() == -1);
}

TEST_CASE("a push or a speed scale that makes no sense is refused, with its line") {
    Stage stage;
    const Player player = stage.ctx.player();
    CHECK(says(error_of([&] { player.push({0, std::nan("")}); }), "a push must be finite, not nan"));
    CHECK(says(error_of([&] { player.push(1e308), player.push(1e308); }), "player_test.cpp"));
    for (const double scale : {-0.5, 17.0, std::nan("")})
        CHECK(says(error_of([&] { player.set_speed_scale(scale); }), "speed scale must be from 0 to 16"));
}
