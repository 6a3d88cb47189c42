// Verdicts on other fields, for other players and among walls, each of which follows from geometry.

#include "analysis/failure.hpp"
#include "analysis/scenes.hpp"
#include "argand/analysis/fairness.hpp"
#include "argand/world/world.hpp"

using namespace argand;
using namespace argand::test;

namespace {

constexpr cmplx largest_field{max_field_side, max_field_side};

// A route counts only if a fresh run agrees, and standing still is not enough.
Verdict verdict_of(const Scenario& scenario) {
    const Dodge dodge = solve(scenario);
    CAPTURE(describe(dodge));
    REQUIRE(Trace(scenario).totals().hits > 0);
    if (dodge.verdict == Verdict::dodgeable) REQUIRE(Trace(scenario, following(dodge.route)).totals().hits == 0);
    return dodge.verdict;
}

}  // namespace

TEST_CASE("a gap that a point passes stops a wider player") {
    const auto with_radius = [](double radius) {
        return Scenario{Wall{.y = 400, .middle = 200, .opening = 4}, {.player_spec = {.hit_radius = radius}}, 70};
    };
    CHECK(verdict_of(with_radius(0)) == Verdict::dodgeable);
    CHECK(verdict_of(with_radius(1.5)) == Verdict::dodgeable);
    CHECK(solve(with_radius(1.5)).clearance.distance <= 0.5);
    CHECK(verdict_of(with_radius(3)) == Verdict::impossible);
}

TEST_CASE("only a player who is faster than a wall outruns it, by either speed") {
    // The wall starts 30 units behind the player, and in 100 frames gains that on any speed below 5.7.
    const auto at_speeds = [](double speed, double focused) {
        const Setup setup{.field = {100, 2000}, .player = {50, 134}, .player_spec = {speed, focused}};
        return Scenario{Wall{.y = 100, .speed = 6, .middle = 50}, setup, 100};
    };
    CHECK(verdict_of(at_speeds(5, 2.25)) == Verdict::impossible);
    CHECK(verdict_of(at_speeds(6, 2.25)) == Verdict::dodgeable);
    CHECK(verdict_of(at_speeds(1, 6)) == Verdict::dodgeable);
    CHECK(verdict_of(at_speeds(1, 5)) == Verdict::impossible);
}

TEST_CASE("a blast that fills a narrow field leaves room on a wide one") {
    const auto on = [](cmplx field) { return Scenario{blast(field / 2, 300, 120), {.field = field}, 125}; };
    CHECK(verdict_of(on({384, 448})) == Verdict::impossible);  // Its corners are 284 from the centre.
    CHECK(verdict_of({blast({640, 360}, 320, 120), {.field = {1280, 720}}, 125}) == Verdict::dodgeable);
    CHECK(verdict_of(on({64, 64})) == Verdict::impossible);
}

TEST_CASE("a player with no margin can hide in a corner") {
    // The corners are 70.7 from the centre, and with a margin of 8 the player gets 59.4 from it.
    const auto with_margin = [](double margin) {
        return Scenario{blast({50, 50}, 69, 40), {.field = {100, 100}, .player_spec = {.margin = margin}}, 45};
    };
    CHECK(verdict_of(with_margin(0)) == Verdict::dodgeable);
    CHECK(verdict_of(with_margin(8)) == Verdict::impossible);
}

TEST_CASE("on the largest field, a blast is escaped exactly when the player is fast enough") {
    const double speed = GENERATE(0.1, 1.0, 5.0, 64.0);
    const int frame = GENERATE(20, 100);
    const cmplx start{9000, 9000};
    const auto with_radius = [&](double share) {
        const Setup setup{.field = largest_field, .player = start, .player_spec = {speed, 0.1}};
        return Scenario{blast(start, share * speed * (frame - 1), frame), setup, frame + 2};
    };
    CAPTURE(speed, frame);
    CHECK(verdict_of(with_radius(0.95)) == Verdict::dodgeable);
    CHECK(verdict_of(with_radius(1.6)) == Verdict::impossible);
}

TEST_CASE("a narrow gap is found in the far corner of the largest field") {
    const Wall wall{.y = 16'200, .middle = 16'300.3, .opening = 0.1};
    const Setup setup{.field = largest_field, .player = {16'350, 16'324}};
    CHECK(verdict_of({wall, setup, 70}) == Verdict::dodgeable);
}

TEST_CASE("a proof that is too large to make is reported as such") {
    // By frame 2000 the player can be anywhere, and the wall is thinner than a cell of any grid over the whole field.
    const Scenario scenario{Wall{.speed = 2000, .frame = 2000}, {.field = largest_field}, 2020};
    const Dodge dodge = solve(scenario, {.effort = 0.1});
    CHECK(dodge.verdict == Verdict::unknown);
    CHECK_THAT(describe(dodge), Says("too large an area for a proof"));
}

TEST_CASE("the solver takes the player that a pattern proposes, unless the setup fixes it") {
    const auto pattern = [](Context ctx) -> Task {
        ctx.world().propose_player_spec({.margin = 20, .hit_radius = 3});
        const Wall wall{.y = 400, .middle = 200, .opening = 4};
        co_await wall(ctx);
    };
    CHECK(verdict_of({pattern, {}, 70}) == Verdict::impossible);
    CHECK(verdict_of({pattern, {.fixed_figures = {.hit_radius = true}}, 70}) == Verdict::dodgeable);
    CHECK(safe_spots({pattern, {}, 0}).tried == 221 * 261);
}

TEST_CASE("a turning beam is dodged only in the shadow of a target that stops lasers") {
    // Even beside its root, where it is 6 units wide on each side, a player gets only 50 degrees round in a frame.
    const auto lighthouse = [](Stops stops) {
        return [=](Context ctx) -> Task {
            const BulletType pillar = derive(actors::block, {.hitbox = Hitbox::circle(40)});
            ctx.target({.type = pillar, .pos = cmplx(140, 400)}, stops);
            ctx.beam({.pos = cmplx(240, 280), .width = 16, .warning = 60, .turn = -70_deg});
            co_return;
        };
    };
    CHECK(verdict_of({lighthouse(Stops::bullets), {}, 72}) == Verdict::impossible);

    const Scenario shaded{lighthouse(Stops::lasers), {}, 72};
    CHECK(verdict_of(shaded) == Verdict::dodgeable);
    const SafeSpots spots = safe_spots(shaded);
    CHECK(std::ranges::count(spots.places, cmplx(90, 460)) == 1);  // Straight behind the pillar.
    Rng rng(1);
    for (int round = 0; round < 200; ++round) {
        const cmplx place = cmplx(20, 380) + 2 * cmplx(rng.integer(0, 70), rng.integer(0, 80));
        const bool is_hit = Trace({shaded.pattern, {.player = place}, shaded.frames}).totals().hits > 0;
        REQUIRE(std::ranges::count(spots.places, place) == (is_hit ? 0 : 1));
    }
}

TEST_CASE("safe spots lie within the player's bounds, and are no more on a larger field") {
    const Setup setup{.field = {100, 80}, .player_spec = {.margin = 0, .hit_radius = 2}};
    const SafeSpots spots = safe_spots({Wall{.middle = 50, .opening = 7}, setup, 40});
    CHECK(spots.tried == 51 * 41);
    CHECK(spots.places.size() == 41);  // Only x = 50 is within 3.5 - 2 of the middle.
    CHECK(safe_spots({hexagon, {.field = largest_field}, 10}).tried < 260'000);
}
