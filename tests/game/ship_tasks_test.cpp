// Ships that are written as tasks, and what their shots and bombs do.

#include "argand/game.hpp"
#include "sessions.hpp"

using namespace argand;
using namespace argand::game;
using namespace argand::test;

namespace {

constexpr cmplx ahead = -1 * I;

Task slow_gun(Context ctx) {
    for (;; co_await frames(20)) shoot(ctx, {.move = move_linear(10 * ahead)}, {.damage = 7});
}

Task leave_alone(Context /*ctx*/) { co_return; }

Session flying(const Ship& ship, Pattern script = leave_alone) {
    return session_of(with_rules(std::move(script), {.ship = ship}));
}

/// Three enemies of 10 health, in a column above the ship.
Task column(Context ctx) {
    for (const double y : {100, 200, 300}) enemy(ctx, {.pos = {240, y}, .health = 10, .drops = {}});
    co_return;
}

int kills_by_one_shot(const Shot& shot, const ShotEffect& effect) {
    Session session = flying({.fire = {}, .options = {.max = 0}}, [=](Context ctx) -> Task {
        co_await column(ctx);
        shoot(ctx, shot, effect);
    });
    return hold(session, {}, 600, GameEvent::Kind::enemy_destroyed);
}

}  // namespace

TEST_CASE("a gun's task runs while fire is held, from where the ship is") {
    Session session = flying({.fire = slow_gun, .options = {.max = 0}});
    hold(session, {.left = true}, 10);
    CHECK(session.world().shots().born() == 0);
    session.play({.left = true, .fire = true});
    session.world().shots().for_each([](const Record&, cmplx pos, cmplx) { CHECK(pos == cmplx(240 - 11 * 5, 500)); });
    CHECK(hold(session, {.fire = true}, 70, GameEvent::Kind::shot) == 3);
    hold(session, {}, 100);
    CHECK(session.world().shots().born() == 4);
    CHECK(verifies(session));
}

TEST_CASE("no way of tapping fires faster than holding does") {
    Rng rng(3);
    for (int run = 0; run < 20; ++run) {
        Session session = flying({.fire = slow_gun, .options = {.max = 0}});
        while (session.frame() < 400)
            hold(session, {.fire = true}, rng.integer(1, 4)), hold(session, {}, rng.integer(1, 12));
        CHECK(session.world().shots().born() <= static_cast<std::uint64_t>(session.frame() / 20 + 1));
        CHECK(session.world().shots().born() > 10);
    }
}

TEST_CASE("each option runs the options' task") {
    Session session = session_of(with_rules(leave_alone, {.ship = Ship{.fire = {}, .options = {.fire = slow_gun}}}),
                                 {.state = to_state({.power = 300})});
    hold(session, {.fire = true}, 50);
    CHECK(session.world().shots().born() == 3 * 3);
}

TEST_CASE("a shot deals its own damage, and one that pierces strikes each enemy once") {
    const auto upward = [](double speed) { return Shot{.pos = {240, 400}, .move = move_linear(speed * ahead)}; };
    for (const double speed : {1.0, 16.0, 500.0}) {
        CAPTURE(speed);
        CHECK(kills_by_one_shot(upward(speed), {.damage = 10}) == 1);
        CHECK(kills_by_one_shot(upward(speed), {.damage = 9}) == 0);
        CHECK(kills_by_one_shot(upward(speed), {.damage = 10, .pierces = true}) == 3);
        CHECK(kills_by_one_shot(upward(speed), {.damage = 9, .pierces = true}) == 0);
    }
}

TEST_CASE("a homing shot finds an enemy, and then the next") {
    const Shot wide{.pos = {60, 400}, .move = move_linear(8 * ahead)};
    CHECK(kills_by_one_shot(wide, {.damage = 10}) == 0);
    CHECK(kills_by_one_shot(wide, {.damage = 10, .homing = 15_deg}) == 1);
    CHECK(kills_by_one_shot(wide, {.damage = 10, .pierces = true, .homing = 15_deg}) == 3);
}

TEST_CASE("a bomb lasts as long as its task, and the shield for a set time more") {
    const Ship ship{.bomb = [](Context) -> Task { co_await frames(100); }, .bomb_shield = 25};
    Session session = flying(ship, [](Context ctx) -> Task {
        co_await frames(2);
        ctx.fire({.pos = ctx.player().pos(), .clearable = false});
    });
    CHECK(hold(session, {.bomb = true}, 101, GameEvent::Kind::bomb) == 1);
    CHECK(session.game()->bomb.has_value());
    CHECK(hold(session, {}, 25, GameEvent::Kind::ship_struck) == 0);
    CHECK_FALSE(session.game()->bomb.has_value());
    CHECK(hold(session, {}, 1, GameEvent::Kind::ship_struck) == 1);
}

TEST_CASE("a blast takes what is clearable and hurts enemies, within its circle only") {
    Session session = flying({}, [](Context ctx) -> Task {
        co_await column(ctx);
        for (const double y : {90, 150, 260}) ctx.fire({.pos = {200, y}, .clearable = y > 100});
        ctx.beam({.pos = {250, 0}, .dir = I, .length = 300});
        ctx.beam({.pos = {250, 0}, .dir = I, .length = 300, .clearable = false});
        ctx.beam({.pos = {20, 0}, .dir = I, .length = 300});
        blast(ctx, {240, 100}, 95, 10);  // The second enemy's centre is outside, and its edge inside.
        CHECK(ctx.bullets().count() == 2);
        CHECK(ctx.lasers().count() == 2);
        co_await frames(1);
        REQUIRE(enemies(ctx).size() == 1);
        hurt(ctx, enemies(ctx)[0], 10);
    });
    CHECK(hold(session, {}, 1, GameEvent::Kind::enemy_destroyed) == 2);
    CHECK(hold(session, {}, 1, GameEvent::Kind::enemy_destroyed) == 1);
}

TEST_CASE("the end of a phase spares the actors that a ship's tasks have made") {
    const auto stage_script = [](Context ctx) -> Task {
        Stage stage(ctx, {.ship = Ship{.task = [](Context ship) -> Task {
                              const Actor orb = ship.actor({.type = actors::familiar, .keep = true});
                              const Actor moon = ship.from(orb).actor({.type = actors::familiar, .keep = true});
                              for (;; co_await frames(1)) moon.set_pos(orb.pos() + 10);
                          }}});
        stage.boss({}, {{.attack = leave_alone, .seconds = 1}, {.attack = leave_alone, .seconds = 1}});
        co_await stage.play();
    };
    Session session = session_of(stage_script);
    CHECK(hold(session, {}, 400, GameEvent::Kind::phase_ended) == 2);
}

TEST_CASE("a ship's tasks leave the stage's random numbers alone") {
    const auto draws = [](const Ship& ship) {
        std::vector<double> drawn;
        Session session = flying(ship, [&drawn](Context ctx) -> Task {
            for (;; co_await frames(10))
                ctx.spawn(
                    [out = &drawn](Context child) -> Task { co_return out->push_back(child.rng().dir().real()); });
        });
        hold(session, {.fire = true}, 100);
        return drawn;
    };
    CHECK(draws({.fire = slow_gun, .task = leave_alone}) == draws({}));
}

TEST_CASE("bad damage is refused with its line") {
    const std::string complaint = complaint_of([] { return kills_by_one_shot({}, {.damage = -1}); });
    CHECK(mentions(complaint, "ship_tasks_test.cpp:"));
    CHECK(mentions(complaint, "damage must be 0 or more"));
}
