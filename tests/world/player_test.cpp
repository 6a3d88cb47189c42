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
