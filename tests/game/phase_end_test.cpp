// What outlasts a bomb and a death, and what the end of a phase takes.

#include "argand/game/pilot.hpp"
#include "game/sessions.hpp"

using namespace argand;
using namespace argand::game;
using namespace argand::test;

namespace {

Pattern boss_with(Task (*attack)(Context)) {
    return [attack](Context ctx) -> Task {
        Stage stage(ctx, {});
        stage.boss({}, {{.attack = attack, .seconds = 20}});
        co_await stage.play();
    };
}

Session at_start_of(Task (*attack)(Context)) {
    Session session = session_of(boss_with(attack));
    while (!session.game()->boss || !session.game()->boss->fighting) session.play({});
    return session;
}

// Beside one bullet that cannot be cleared, a plain one comes on frames 0 and 250. On frame 300 the ship is hit.
Task lasting_bullet(Context ctx) {
    ctx.fire({.pos = {50, 300}, .clearable = false});
    ctx.fire({.pos = {90, 300}});
    co_await frames(250);
    ctx.fire({.pos = {90, 300}});
    co_await frames(50);
    ctx.fire({.pos = ctx.player().pos()});
}

Task gale_in_stopped_time(Context ctx) {
    ctx.fire({.move = move_linear(I)});
    ctx.stop_time(forever);
    ctx.player().set_speed_scale(0.5);
    for (;; co_await frames(1)) ctx.player().push(0.125);
}

}  // namespace

TEST_CASE("an unclearable bullet outlasts a bomb and a death, but not its phase") {
    Session session = at_start_of(lasting_bullet);
    const auto bullets_after = [&](Input input, int duration) {
        return hold(session, input, duration), session.world().bullets().size();
    };
    CHECK(bullets_after({}, 1) == 2);
    CHECK(bullets_after({.bomb = true}, 200) == 1);
    CHECK(bullets_after({}, 80) == 2);
    CHECK(bullets_after({}, 100) == 1);
    CHECK(session.game()->stock.misses == 1);
    CHECK(hold(session, {}, 900, GameEvent::Kind::phase_ended) == 1);
    CHECK(session.world().bullets().size() == 0);
    CHECK(verifies(session));
}

TEST_CASE("a phase times out in stopped time, and leaves the ship free") {
    Session session = at_start_of(gale_in_stopped_time);
    hold(session, {.left = true}, 10);
    CHECK(session.world().player().moved == -2.375);
    while (hold(session, {}, 1, GameEvent::Kind::phase_ended) == 0) REQUIRE(session.frame() < 1400);
    CHECK_FALSE(session.world().time_is_stopped());
    session.play({.left = true});
    CHECK(session.world().player().moved == -5);
    CHECK(verifies(session));
}

TEST_CASE("a ship that is hit is not pushed until it has returned, and its speed stays scaled") {
    Session session = session_of(with_rules([](Context ctx) -> Task {
        ctx.fire({.pos = {250, 500}});
        ctx.player().set_speed_scale(0.5);
        for (;; co_await frames(1)) ctx.player().push(1);
    }));
    while (hold(session, {}, 1, GameEvent::Kind::ship_struck) == 0) REQUIRE(session.frame() < 10);
    const cmplx wreck = session.world().player().pos;
    while (hold(session, {}, 1, GameEvent::Kind::ship_returns) == 0) REQUIRE(session.world().player().pos == wreck);
    CHECK(session.world().player().pos == cmplx(240, 500));
    session.play({.up = true});
    CHECK(session.world().player().moved == cmplx(1, -2.5));
}

TEST_CASE(
    "with no Stage, the last bullets are waited for, but for only ten seconds if they are unclearable or stopped") {
    const auto cleared_on = [](bool clearable, int stop) {
        Session session = session_of([=](Context ctx) -> Task {
            enemy(ctx, {}).kill();
            ctx.fire({.lifetime = 900, .clearable = clearable});
            ctx.stop_time(stop);
            co_return;
        });
        while (session.outcome() == Outcome::playing && session.frame() < 2000) session.play({});
        return session.frame();
    };
    CHECK(cleared_on(true, 0) == 900);
    CHECK(cleared_on(true, 50) == 950);
    CHECK(cleared_on(false, 0) == 600);
    CHECK(cleared_on(true, forever) == 600);
}

TEST_CASE("the pilot leans into a wind") {
    // It keeps to the middle, which the wind would take it from towards a row of bullets.
    Session session = session_of(with_rules([](Context ctx) -> Task {
        for (const cmplx place : line(80, 262, 262.0 + 560i)) ctx.fire({.pos = place});
        for (;; co_await frames(1)) ctx.player().push(4.5);
    }));
    while (session.frame() < 300) session.play(pilot(session.world()));
    CHECK(session.game()->stock.misses == 0);
    CHECK(session.game()->stock.bombs == Stock{}.bombs);
}
