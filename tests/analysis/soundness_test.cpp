#include <algorithm>

#include "analysis/scenes.hpp"
#include "argand/analysis/solver/reach.hpp"
#include "argand/analysis/solver/trial.hpp"
#include "argand/testing.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// Every combination of the buttons that move the player, made here so that a gap in the solver's own list would show.
std::vector<Input> distinct_inputs() {
    std::vector<Input> inputs;
    std::vector<cmplx> places;
    for (int bits = 0; bits < 32; ++bits) {
        const Input input{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0, (bits & 16) != 0};
        const cmplx place = player_step(field_centre, input);
        if (std::ranges::count(places, place) == 0) inputs.push_back(input), places.push_back(place);
    }
    return inputs;
}

const std::vector<Input> all_inputs = distinct_inputs();

// In the open, by an edge or in a corner.
cmplx any_place(Rng& rng) {
    const cmplx inside = rng.in_box({8, 8}, {472, 552});
    const double x = rng.pick({inside.real(), inside.real(), 8.0, 470.3});
    return {x, rng.pick({inside.imag(), inside.imag(), 9.1, 552.0})};
}

// A circle, a capsule or a box that passes near a place, or a beam that turns across it.
Sweep any_sweep(Rng& rng, cmplx place) {
    const double size = rng.range(1, 14);
    const Pose from{place + rng.in_disc(25), rng.dir()};
    const cmplx step = rng.chance(0.2) ? 0 : rng.in_disc(12);
    const Hitbox shape = rng.pick({Hitbox::circle(size), Hitbox::capsule(3 * size, size), Hitbox::box(2 * size, size),
                                   Hitbox::circle(size).shifted(3)});
    if (rng.chance(0.85)) return {shape, from, {from.pos + step, from.facing}};
    const cmplx root = from.pos - 200 * from.facing;
    return {Hitbox::capsule(800, size).shifted(400), {root, from.facing}, {root, from.facing * rng.scatter(2_deg)}};
}

std::vector<Threat> any_threats(Rng& rng, cmplx place, int count) {
    std::vector<Threat> threats(static_cast<std::size_t>(count));
    for (Threat& threat : threats) threat.sweep = any_sweep(rng, place);
    return threats;
}

double brute_gap(std::span<const Threat> threats, cmplx from, Input input) {
    double min = 1e9;
    for (const Threat& threat : threats) min = std::min(min, gap(threat.sweep, from, player_step(from, input)));
    return min;
}

// Bullets that close in on the player's start, and may be aimed again at wherever the player then is.
Scenario ambush(std::uint64_t seed, int last_frame, bool aimed) {
    Rng rng(seed);
    const cmplx start = any_place(rng);
    const auto pattern = [=](Context ctx) -> Task {
        for (cmplx target = start;; co_await frames(1)) {
            if (aimed) target = ctx.player().pos();
            for (int left = ctx.rng().integer(1, ctx.frame() == 0 ? 11 : 3); left > 0; --left) {
                const cmplx away = ctx.rng().velocity(10, 34);
                const BulletType* type =
                    ctx.rng().pick({&bullets::orb, &bullets::ball, &bullets::card, &bullets::needle});
                ctx.fire({.type = *type,
                          .pos = target + away,
                          .move = move_linear(-away * ctx.rng().spray(25_deg, 0.1, 0.5)),
                          .scale = 1.5});
            }
        }
    };
    return {pattern, {.seed = seed, .player = start}, last_frame};
}

// The most frames that any sequence of inputs survives, against threats that are the same for all.
int longest_survival(std::span<const std::vector<Threat>> frames, cmplx pos) {
    int longest = 0;
    for (const Input input : all_inputs)
        if (longest < std::ssize(frames) && brute_gap(frames.front(), pos, input) >= 0)
            longest = std::max(longest, 1 + longest_survival(frames.subspan(1), player_step(pos, input)));
    return longest;
}

int longest_blind_survival(const Scenario& scenario) {
    std::vector<std::vector<Threat>> frames(static_cast<std::size_t>(scenario.frames));
    World world(scenario.pattern, scenario.setup);
    for (std::vector<Threat>& threats : frames) world.step({}, &threats);
    return longest_survival(frames, scenario.setup.player);
}

bool survives(const Scenario& scenario, const Route& route) {
    World world(scenario.pattern, scenario.setup);
    for (const Input input : route) world.step(input);
    return world.counts().hits == 0;
}

// The same for any pattern, with a run of the simulation for each sequence.
int longest_survival(const Scenario& scenario, Route route = {}) {
    int longest = static_cast<int>(route.size());
    route.emplace_back();
    for (const Input input : all_inputs) {
        route.back() = input;
        if (longest < scenario.frames && survives(scenario, route))
            longest = std::max(longest, longest_survival(scenario, route));
    }
    return longest;
}

Verdict checked_verdict(const Scenario& scenario, int longest, double effort) {
    const Dodge dodge = solve(scenario, {.effort = effort});
    CAPTURE(scenario.setup.seed, longest, describe(dodge));
    CHECK(survives(scenario, dodge.route));
    CHECK(std::ssize(dodge.route) == dodge.survived);
    CHECK((dodge.verdict == Verdict::dodgeable) == (longest == scenario.frames));
    if (dodge.verdict == Verdict::impossible) CHECK(dodge.fatal_frame > longest);
    return dodge.verdict;
}

}  // namespace

TEST_CASE("the solver agrees with an exhaustive search of small cases") {
    REQUIRE(all_inputs.size() == solver::move_count);
    std::map<Verdict, int> tally;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const Scenario scenario = ambush(seed, 5, false);
        ++tally[checked_verdict(scenario, longest_blind_survival(scenario), 0.004)];
    }
    CHECK(tally[Verdict::dodgeable] > 50);
    CHECK(tally[Verdict::impossible] > 50);
    CHECK(tally[Verdict::unknown] < 30);
}

TEST_CASE("the solver agrees with an exhaustive search of small cases that aim") {
    std::map<Verdict, int> tally;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Scenario scenario = ambush(seed, 3, true);
        ++tally[checked_verdict(scenario, longest_survival(scenario), 1)];
    }
    CHECK(tally[Verdict::dodgeable] > 10);
    CHECK(tally[Verdict::impossible] > 10);
}

TEST_CASE("the search's gaps are those of the game's swept test") {
    Rng rng(1);
    solver::Hazards hazards;
    int wrong = 0, hits = 0;
    for (int round = 0; round < 4000; ++round) {
        const cmplx pos = any_place(rng);
        const std::vector<Threat> threats = any_threats(rng, pos, 1 + round % 3);
        hazards.arrange(threats, 9);
        const solver::Hazards::Gaps gaps = hazards.gaps_from(pos);
        for (std::size_t move = 0; move < solver::move_count; ++move) {
            const double exact = std::min(brute_gap(threats, pos, solver::player_moves[move]), 9.0);
            const double quick = solver::least_gap(threats, pos, player_step(pos, solver::player_moves[move]), 9);
            hits += exact < 0 ? 1 : 0;
            wrong += (exact < 0 ? gaps[move] < 0 && quick < 0 : std::abs(gaps[move] - exact) < 1e-3 && quick == exact)
                         ? 0
                         : 1;
        }
    }
    CHECK(wrong == 0);
    CHECK(hits > 10'000);
}

TEST_CASE("the over-estimate holds every player who has not been hit") {
    const int fineness = GENERATE(1, 4, 7, 24);
    Rng rng(static_cast<std::uint64_t>(fineness));
    int lost = 0, followed = 0;
    for (int round = 0; round < 25; ++round) {
        const cmplx start = any_place(rng);
        solver::Reach reach(fineness);
        reach.add(start);
        std::vector<cmplx> players{start};
        for (int frame = 0; frame < 10 && !players.empty(); ++frame) {
            const std::vector<Threat> threats = any_threats(rng, start, 3);
            reach.advance(threats);
            std::vector<cmplx> next;
            for (int tries = 0; tries < 600; ++tries) {
                const cmplx from = rng.pick(players);
                if (const Input input = rng.pick(all_inputs); brute_gap(threats, from, input) >= 0)
                    next.push_back(player_step(from, input));
            }
            for (const cmplx player : players = next) ++followed, lost += reach.contains(player) ? 0 : 1;
        }
    }
    CHECK(lost == 0);
    CHECK(followed > 20'000);
}

TEST_CASE("the over-estimate spreads at the player's speed") {
    solver::Reach reach(7);
    reach.add(field_centre);
    for (int frame = 0; frame < 40; ++frame) reach.advance({});
    CHECK(reach.contains(field_centre - 200));
    CHECK_FALSE(reach.contains(field_centre - 201));
    CHECK(reach.contains(field_centre + 200 * cdir(45_deg)));
    CHECK_FALSE(reach.contains(field_centre + 204 * cdir(45_deg)));
}
