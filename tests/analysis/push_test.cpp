// Verdicts on patterns that push the player or scale its speed, each of which follows from geometry.

#include "analysis/scenes.hpp"
#include "argand/analysis/fairness.hpp"
#include "argand/analysis/solver/push_map.hpp"
#include "argand/testing.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// `pattern`, with `each_frame` beside it.
Pattern beside(Pattern pattern, std::function<void(Context)> each_frame) {
    return [pattern = std::move(pattern), each_frame = std::move(each_frame)](Context ctx) -> Task {
        for (ctx.spawn(pattern);; co_await frames(1)) each_frame(ctx);
    };
}

Pattern in_wind(Pattern pattern, cmplx push, double speed_scale = 1) {
    return beside(std::move(pattern),
                  [=](Context ctx) { ctx.player().push(push), ctx.player().set_speed_scale(speed_scale); });
}

Dodge replayed_dodge(const Scenario& scenario, double effort = 1) {
    Dodge dodge = solve(scenario, {.effort = effort});
    REQUIRE(Trace({scenario.pattern, scenario.setup, dodge.survived}, following(dodge.route)).totals().hits == 0);
    return dodge;
}

Task sun_alone(Context ctx) {
    ctx.fire({.type = bullets::bubble, .pos = field_centre, .scale = 3});
    co_return;
}

}  // namespace

TEST_CASE("a player outruns a wall only if its scaled speed and the wind add up to enough") {
    // The wall starts 30 units behind the player, and in 100 frames gains that on any speed below 5.7.
    const auto verdict = [](cmplx push, double speed_scale) {
        const Setup setup{.field = {100, 2000}, .player = {50, 134}};
        const Dodge dodge =
            replayed_dodge({in_wind(Wall{.y = 100, .speed = 6, .middle = 50}, push, speed_scale), setup, 100});
        CHECK_FALSE(dodge.reacts);
        return dodge.verdict;
    };
    CHECK(verdict(0.8i, 1) == Verdict::dodgeable);
    CHECK(verdict(0.6i, 1) == Verdict::impossible);
    CHECK(verdict(-4.2i, 2) == Verdict::dodgeable);
    CHECK(verdict(-4.4i, 2) == Verdict::impossible);
    CHECK(verdict(5.72i, 0) == Verdict::dodgeable);
    CHECK(verdict(5.68i, 0) == Verdict::impossible);
}

TEST_CASE("a player who has long been held, or pinned to a wall by a gale, cannot be anywhere else") {
    const Dodge held = replayed_dodge({in_wind(blast({240, 500}, 3, 2000), 0, 0), {}, 2010});
    CHECK((held.verdict == Verdict::impossible && held.fatal_frame == 2000));
    const Pattern edge = blast({10'000, 280}, 10'000 - 460, 500);  // It covers all beyond x = 460.
    CHECK(replayed_dodge({in_wind(edge, 5.5), {}, 510}).verdict == Verdict::impossible);
    CHECK(replayed_dodge({in_wind(edge, 5.4), {}, 510}).verdict == Verdict::dodgeable);
}

TEST_CASE("a player who is about to be held must already stand before the opening") {
    const auto held_from = [](int frame) {
        // The opening is 140 units away, which takes 28 frames.
        const auto hold = [frame](Context ctx) { ctx.player().set_speed_scale(ctx.frame() < frame ? 1 : 0); };
        return replayed_dodge({beside(Wall{.middle = 100, .opening = 6}, hold), {}, 200}).verdict;
    };
    CHECK(held_from(29) == Verdict::dodgeable);
    CHECK(held_from(26) == Verdict::impossible);
}

TEST_CASE("a blow across the field is swept through a wall") {
    const auto through = [](double opening) {
        const auto blow = [](Context ctx) { ctx.player().push(ctx.frame() == 30 ? -1e6 * I : 0); };
        return replayed_dodge({beside(Wall{.y = 100, .speed = 0, .middle = 200, .opening = opening}, blow), {}, 40});
    };
    CHECK(through(8).verdict == Verdict::dodgeable);
    CHECK(through(0).verdict == Verdict::impossible);
}

TEST_CASE(
    "a sun is escaped if it pulls less than the player's speed, and is otherwise never called impossible or safe") {
    const auto pulled_by = [](double pull) {
        const auto attract = [pull](Context ctx) {
            ctx.player().push(pull * direction(ctx.player().pos(), field_centre));
        };
        return replayed_dodge({beside(sun_alone, attract), {}, 600}, 0.03);
    };
    CHECK(pulled_by(4.9).verdict == Verdict::dodgeable);
    CHECK(pulled_by(6).verdict == Verdict::unknown);
}

TEST_CASE("a route is found through a storm on ice") {
    const auto ice = [](Context ctx) {
        ctx.player().set_speed_scale(0.1), ctx.player().push(0.9 * ctx.player().vel());
    };
    const Scenario scenario{beside([](Context ctx) { return blind_storm(ctx, 1500); }, ice), {}, 900};
    CHECK(replayed_dodge(scenario, 0.1).verdict == Verdict::dodgeable);
}

TEST_CASE("a map of pushes is exact for a cubic, and survives a pattern that fails at one of its points") {
    const auto expected = [](cmplx pos, cmplx vel, int frame) { return pos * pos * pos / 1e8 + frame * I * vel; };
    const auto field = [&](Context ctx) {
        const Player player = ctx.player();
        player.push(player.pos() == 0 ? HUGE_VAL : expected(player.pos(), player.vel(), ctx.frame()));
        player.set_speed_scale(player.pos().imag() / 100);
    };
    solver::Budget budget(1e9, nullptr);
    const solver::PushMap map({beside(sun_alone, field), {}, 4}, {0, field_size}, 12, budget);
    Rng rng(1);
    for (int round = 0; round < 100; ++round) {
        const cmplx pos = rng.in_box({90, 0}, field_size), vel = rng.in_disc(5);
        const PlayerModifiers found = map.at(pos, vel, {.frame = 4, .pos = -field_size, .was_watched = true});
        REQUIRE(distance(found.push, expected(pos, vel, 3)) < 1e-4);
        REQUIRE(std::abs(found.speed_scale - pos.imag() / 100) < 1e-4);
    }
}

TEST_CASE("in a wind, a safe spot is a place at which to let go of the buttons") {
    // After 20 frames the player is 100 units to the right of where it began.
    const SafeSpots spots = safe_spots({in_wind(blast({300, 296}, 30, 21), 5), {}, 21});
    CHECK(std::ranges::count(spots.places, cmplx(200, 296)) == 0);
    CHECK(std::ranges::count(spots.places, cmplx(296, 296)) == 1);
}
