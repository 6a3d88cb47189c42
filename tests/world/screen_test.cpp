#include <argand/testing.hpp>
#include <functional>
#include <limits>

#include "argand/world/world.hpp"

using namespace argand;

namespace {

Task idle_screen(Context /*ctx*/) { co_return; }

void step_screen(World& world, int count) {
    while (count-- > 0) world.step();
}

// The same bullets, with or without every word of the screen.
Task showy(Context ctx, bool shows) {
    const Screen screen = ctx.screen();
    for (;; co_await frames(7)) {
        const Bullet bullet = ctx.fire({.move = move_linear(ctx.rng().velocity(1, 3))});
        if (!shows) continue;
        screen.light(bullet, 30);
        screen.light(ctx.player(), 50);
        screen.darken(1);
        screen.slow_motion(0.25);
        screen.shake(5);
        screen.turn(ctx.frame() * 1_deg);
        screen.flip_x();
        screen.flip_y();
    }
}

}  // namespace

TEST_CASE("the screen changes no hash, and does not look at the player") {
    World plain([](Context ctx) { return showy(ctx, false); }), shown([](Context ctx) { return showy(ctx, true); });
    for (int frame = 0; frame < 400; ++frame) {
        plain.step({.left = true}), shown.step({.left = true});
        REQUIRE(shown.checksum() == plain.checksum());
    }
    CHECK(shown.screen().values.darkness.at(400) == 1);
    CHECK(shown.player_last_read() == -1);
}

TEST_CASE("a value of the screen eases from where it is, and a loop that repeats the call does not hold it back") {
    World world(idle_screen);
    const Screen screen = world.context().screen();
    const ScreenState::Eased& darkness = world.screen().values.darkness;
    for (int frame = 0; frame < 20; ++frame) screen.darken(1, 40), world.step();
    CHECK(darkness.at(10) == 3.0 / 16 - 2.0 / 64);
    CHECK(darkness.at(20) == 0.5);
    screen.darken(0.25, 10);
    CHECK(darkness.at(20) == 0.5);
    CHECK(darkness.at(25) == 0.375);
    CHECK(darkness.at(1e9) == 0.25);
    screen.darken(0.25, 0);
    CHECK(darkness.at(20) == 0.25);
    screen.darken(0.75, 1);
    CHECK(darkness.at(20.25) == 0.375);
}

TEST_CASE("neither a jolt nor a rumble cuts the other short") {
    World world(idle_screen);
    const bool jolt_first = GENERATE(false, true);
    for (const bool is_jolt : {jolt_first, !jolt_first})
        world.context().screen().shake(is_jolt ? 20 : 2, is_jolt ? 10 : 200);
    CHECK(world.screen().values.strongest_shake.at(5) == 10);
    CHECK(world.screen().values.longest_shake.at(100) == 1);
}

TEST_CASE("the end of a phase eases the screen back, and unwinds no whole turn") {
    World world(idle_screen);
    const Screen screen = world.context().screen();
    screen.turn(3 * 360_deg - 40_deg, 0), screen.flip_y(0), screen.darken(1, 0), screen.slow_motion(0.5, 0);
    screen.light(100, 60, 0), screen.shake(8, 1000);
    world.end_phase();
    const ScreenState::Values& values = world.screen().values;
    CHECK(values.turn.at(15) == Approx(-20_deg));
    CHECK(values.flip_y.at(15) == 0.5);
    CHECK(values.darkness.at(15) == 0.5);
    CHECK(values.speed.at(15) == 0.75);
    CHECK(world.screen().lights.at(0).radius.at(15) == 30);
    CHECK(values.strongest_shake.at(30) + values.longest_shake.at(30) == 0);
}

TEST_CASE("lights that are spent make room, and too many at once are a fault") {
    World world(idle_screen);
    const Context ctx = world.context();
    for (int round = 0; round < 3; ++round) {
        for (int i = 0; i < 1000; ++i) ctx.screen().light(ctx.fire({.lifetime = 2}), 10);
        step_screen(world, 3);
    }
    for (int x = 0; x < 1024; ++x) ctx.screen().light(x, 10);
    ctx.screen().light(5, 20);
    CHECK_THROWS_WITH(ctx.screen().light(-1, 10), Catch::Matchers::Contains("limit of 1024 lights"));
}

TEST_CASE("a bad value for the screen is a fault at the caller's line") {
    World world(idle_screen);
    const Screen screen = world.context().screen();
    const auto check = [](const std::function<void()>& call, const char* cause, Site site = {}) {
        CHECK_THROWS_WITH(call(), Catch::Matchers::StartsWith(to_string(site)) && Catch::Matchers::Contains(cause));
    };
    const double bad = GENERATE(std::numeric_limits<double>::quiet_NaN(), -1e7, 1e300);
    check([&] { screen.slow_motion(bad); }, "speed of slow motion must be from 0.05 to 1");
    check([&] { screen.slow_motion(0); }, "speed of slow motion");
    check([&] { screen.shake(bad); }, "reach of a shake");
    check([&] { screen.turn(bad); }, "angle of the view");
    check([&] { screen.darken(bad); }, "amount of darkness");
    check([&] { screen.light(0, bad); }, "radius of a light");
    check([&] { screen.light(cmplx(0, bad), 5); }, "place of a light");
    check([&] { screen.flip_x(-1); }, "0 or more");
    check([&] { screen.reset(-1); }, "0 or more");
}
