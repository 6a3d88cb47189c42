#include <algorithm>

#include "analysis/scenes.hpp"
#include "argand/analysis/solver/prover.hpp"
#include "argand/analysis/solver/reach.hpp"
#include "argand/analysis/solver/reach_limits.hpp"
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
        const cmplx place = player_step(field_centre, input, {}, field_size);
        if (std::ranges::count(places, place) == 0) inputs.push_back(input), places.push_back(place);
    }
    return inputs;
}

const std::vector<Input> all_inputs = distinct_inputs();

// The defaults, or any legal field and player, with the extremes often among them.
Setup any_setup(Rng& rng, bool varied) {
    if (!varied) return {};
    const auto side = [&] {
        return rng.pick({min_field_side, rng.range(64, 300), rng.range(300, 2000), max_field_side});
    };
    const auto speed = [&] {
        return rng.pick({0.1, rng.range(0.1, 3), rng.range(3, 9), rng.range(3, 9), rng.range(9, 64), 64.0});
    };
    return {
        .field = {side(), side()},
        .player_spec = {speed(), speed(), rng.pick({0.0, rng.range(0, 31), 31.0}), rng.pick({0.0, rng.range(0, 5)})}};
}

// Breezes, gales and blows that cross the field; and a player who is held, slowed or hurried.
PlayerModifiers any_modifiers(Rng& rng) {
    const double push = rng.chance(0.03) ? rng.pick({300.0, 1e9}) : rng.pick({0.0, rng.real(), rng.range(1, 9)});
    return {push * rng.pick({rng.dir(), rng.dir(), I}), rng.pick({0.0, rng.real(), 1.0, 1.0, rng.range(1, 3)})};
}

cmplx step(const Setup& setup, cmplx pos, Input input, const PlayerModifiers& modifiers = {}) {
    return player_step(pos, input, setup.player_spec, setup.field, modifiers);
}

// In the open, by an edge or in a corner.
cmplx any_place(Rng& rng, const Setup& setup) {
    const auto [min, max] = solver::player_bounds(setup);
    const cmplx inside = rng.in_box(min, max);
    const double x = rng.pick({inside.real(), inside.real(), min.real(), max.real() - 1.7});
    return {x, rng.pick({inside.imag(), inside.imag(), min.imag() + 1.1, max.imag()})};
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

// As a wall leaves it: a part of the frame, or an instant.
Sweep any_part(Rng& rng, const Sweep& sweep) {
    const double last = rng.pick({rng.real(), 1.0});
    return sweep.during(rng.pick({0.0, rng.range(0, last), last}), last);
}

std::vector<Threat> any_threats(Rng& rng, cmplx place, int count, bool varied) {
    std::vector<Threat> threats(static_cast<std::size_t>(count));
    for (Threat& threat : threats) {
        threat.sweep = any_sweep(rng, place);
        if (varied && rng.chance(0.3)) threat.sweep = any_part(rng, threat.sweep);
    }
    return threats;
}

double brute_gap(const Setup& setup, std::span<const Threat> threats, cmplx from, Input input,
                 const PlayerModifiers& modifiers = {}) {
    double min = 1e9;
    for (const Threat& threat : threats)
        min = std::min(min, gap(threat.sweep, from, step(setup, from, input, modifiers)));
    return min;
}

// Bullets that close in on the player's start, and may be aimed again at wherever the player then is.
Scenario ambush(std::uint64_t seed, int last_frame, bool aimed, bool varied) {
    Rng rng(seed);
    Setup setup = any_setup(rng, varied);
    const cmplx start = setup.player = any_place(rng, setup);
    setup.seed = seed;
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
    return {pattern, setup, last_frame};
}

using Meddling = void (*)(Context);

// The same scenario, in which `meddle` also runs on every frame.
Scenario with(Scenario scenario, Meddling meddle) {
    scenario.pattern = [first = scenario.pattern, meddle](Context ctx) -> Task {
        for (ctx.spawn(first);; co_await frames(1)) meddle(ctx);
    };
    return scenario;
}

void blow(Context ctx) {
    const auto [push, speed_scale] = any_modifiers(ctx.rng());
    ctx.player().push(push);
    ctx.player().set_speed_scale(speed_scale);
}

void pull(Context ctx) { ctx.player().push(4 * direction(ctx.player().pos(), ctx.pos()) + ctx.player().vel() / 2); }

void change_bullets(Context ctx) {
    Rng& rng = ctx.rng();
    if (rng.chance(0.3)) ctx.stop_time(rng.integer(0, 2));
    for (const Bullet bullet : ctx.bullets()) {
        if (rng.chance(0.2)) bullet.set_steps({then::fade(rng.real(), 2)});
        if (rng.chance(0.2)) bullet.set_steps({then::grow(rng.range(0.5, 3), 2)});
        if (rng.chance(0.2)) bullet.move_to(bullet.pos() + rng.in_disc(20));
    }
    if (rng.chance(0.3)) blow(ctx);
}

struct BlindFrame {
    std::vector<Threat> threats;
    PlayerModifiers modifiers;
};

// The most frames that any sequence of inputs survives, against frames that are the same for all.
int longest_survival(const Setup& setup, std::span<const BlindFrame> frames, cmplx pos) {
    if (frames.empty()) return 0;
    const auto& [threats, modifiers] = frames.front();
    int longest = 0;
    std::vector<cmplx> tried;
    for (const Input input : all_inputs) {
        const cmplx next = step(setup, pos, input, modifiers);
        if (longest == std::ssize(frames) || std::ranges::count(tried, next) > 0) continue;
        tried.push_back(next);
        if (brute_gap(setup, threats, pos, input, modifiers) >= 0)
            longest = std::max(longest, 1 + longest_survival(setup, frames.subspan(1), next));
    }
    return longest;
}

int longest_blind_survival(const Scenario& scenario) {
    std::vector<BlindFrame> frames(static_cast<std::size_t>(scenario.frames));
    World world(scenario.pattern, scenario.setup);
    for (BlindFrame& frame : frames) frame.modifiers = world.player_modifiers(), world.step({}, &frame.threats);
    return longest_survival(scenario.setup, frames, scenario.setup.player);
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

struct Followed {
    int followed = 0;
    int lost = 0;
};

// Takes the over-estimate and some hundreds of random players through the same random threats.
void follow_players(Rng& rng, const Setup& setup, cmplx start, solver::Reach& reach,
                    std::span<const PlayerModifiers> steps, Followed& tally) {
    std::vector<cmplx> players{start};
    for (const PlayerModifiers& modifiers : steps) {
        if (players.empty()) return;
        const std::vector<Threat> threats = any_threats(rng, rng.pick(players), 3, setup.field != field_size);
        reach.advance(threats, modifiers);
        std::vector<cmplx> next;
        for (int tries = 0; tries < 600; ++tries) {
            const cmplx from = rng.pick(players);
            if (const Input input = rng.pick(all_inputs); brute_gap(setup, threats, from, input, modifiers) >= 0)
                next.push_back(step(setup, from, input, modifiers));
        }
        for (const cmplx player : players = next) ++tally.followed, tally.lost += reach.contains(player) ? 0 : 1;
    }
}

}  // namespace

TEST_CASE("the solver agrees with an exhaustive search of small cases") {
    REQUIRE(all_inputs.size() == solver::move_count);
    const bool varied = GENERATE(false, true);
    CAPTURE(varied);
    std::map<Verdict, int> tally;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const Scenario scenario = ambush(seed, 5, false, varied);
        ++tally[checked_verdict(scenario, longest_blind_survival(scenario), 0.004)];
    }
    CHECK(tally[Verdict::dodgeable] > 50);
    CHECK(tally[Verdict::impossible] > 50);
    CHECK(tally[Verdict::unknown] < 30);
}

TEST_CASE("the solver agrees with an exhaustive search of small cases that aim") {
    const bool varied = GENERATE(false, true);
    CAPTURE(varied);
    std::map<Verdict, int> tally;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Scenario scenario = ambush(seed, 3, true, varied);
        ++tally[checked_verdict(scenario, longest_survival(scenario), 1)];
    }
    CHECK(tally[Verdict::dodgeable] > 10);
    CHECK(tally[Verdict::impossible] > 10);
}

TEST_CASE("the solver agrees with an exhaustive search of small cases in which the player is pushed and slowed") {
    std::map<Verdict, int> tally;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const Scenario scenario = with(ambush(seed, 5, false, seed % 2 == 0), blow);
        ++tally[checked_verdict(scenario, longest_blind_survival(scenario), 0.004)];
    }
    CHECK(tally[Verdict::dodgeable] > 50);
    CHECK(tally[Verdict::impossible] > 50);
    CHECK(tally[Verdict::unknown] < 30);
}

TEST_CASE(
    "the solver agrees with every run of small cases that pull the player, or stop, fade, grow and carry bullets") {
    const Meddling meddle = GENERATE(as<Meddling>(), pull, change_bullets);
    std::map<Verdict, int> tally;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Scenario scenario = with(ambush(seed, 3, false, seed % 2 == 0), meddle);
        ++tally[checked_verdict(scenario, longest_survival(scenario), meddle == pull ? 1 : 0.004)];
    }
    CHECK(tally[Verdict::dodgeable] > 10);
    CHECK(tally[Verdict::impossible] > 10);
}

TEST_CASE("the search's gaps are those of the game's swept test") {
    const bool varied = GENERATE(false, true);
    Rng rng(1);
    int wrong = 0, hits = 0;
    for (int round = 0; round < 4000; ++round) {
        const Setup setup = any_setup(rng, varied);
        const PlayerModifiers modifiers = round % 4 == 3 ? any_modifiers(rng) : PlayerModifiers();
        solver::Movement movement(setup);
        movement.modify(modifiers);
        if (movement.top_speed > 200) continue;  // Such a step is not measured to a thousandth.
        solver::Hazards hazards(movement);
        const cmplx pos = any_place(rng, setup);
        const std::vector<Threat> threats = any_threats(rng, pos, 1 + round % 3, varied);
        hazards.arrange(threats, 9);
        const solver::Hazards::Gaps gaps = hazards.gaps_from(pos);
        for (std::size_t move = 0; move < solver::move_count; ++move) {
            const Input input = solver::move_inputs[move];
            const double exact = std::min(brute_gap(setup, threats, pos, input, modifiers), 9.0);
            const double quick = solver::least_gap(threats, pos, step(setup, pos, input, modifiers), 9);
            hits += exact < 0 ? 1 : 0;
            const double allowed_less = varied ? exact / 8 : 0;
            const bool is_near = gaps[move] < exact + 1e-3 && gaps[move] > exact - allowed_less - 1e-3;
            wrong += (exact < 0 ? gaps[move] < 0 && quick < 0 : gaps[move] >= 0 && is_near && quick == exact) ? 0 : 1;
        }
    }
    CHECK(wrong == 0);
    CHECK(hits > 10'000);
}

TEST_CASE("the over-estimate holds every player who has not been hit") {
    const int fineness = GENERATE(1, 4, 7, 24);
    const bool varied = GENERATE(false, true);
    Rng rng(static_cast<std::uint64_t>(fineness));
    Followed tally;
    for (int round = 0; round < 25; ++round) {
        const Setup setup = any_setup(rng, varied);
        const solver::Movement movement(setup);
        const cmplx start = any_place(rng, setup);
        const solver::Area area =
            round % 2 == 0 ? movement.bounds : movement.bounds.around(start, 10 * movement.top_speed + 0.1);
        solver::Reach reach(movement, {area, movement.top_speed, fineness});
        reach.add({start, start});
        follow_players(rng, setup, start, reach, std::vector<PlayerModifiers>(10), tally);
    }
    CHECK(tally.lost == 0);
    CHECK(tally.followed > 20'000);
}

TEST_CASE("the over-estimate holds every player who is pushed and slowed") {
    const int fineness = GENERATE(1, 4, 7, 24);
    Rng rng(static_cast<std::uint64_t>(fineness));
    Followed tally;
    for (int round = 0; round < 20; ++round) {
        const Setup setup = any_setup(rng, round % 2 == 0);
        const solver::Movement movement(setup);
        const cmplx start = any_place(rng, setup);
        std::vector<PlayerModifiers> steps(10);
        std::ranges::generate(steps, [&] { return any_modifiers(rng); });
        const solver::ReachLimits limits = solver::reach_limits(movement, start, steps, 0, fineness);
        solver::Reach reach(movement, limits.grid);
        reach.add(limits.start);
        follow_players(rng, setup, start, reach, steps, tally);
    }
    CHECK(tally.lost == 0);
    CHECK(tally.followed > 20'000);
}

TEST_CASE("no attempt at a proof rules out a player who only just outruns a blast") {
    Rng rng(2);
    int proved_larger = 0;
    for (int round = 0; round < 40; ++round) {
        Setup setup = any_setup(rng, true);
        setup.player = any_place(rng, setup);
        const int frame = rng.integer(2, 90);
        Route route;
        double farthest = -1;
        for (const Input input : all_inputs) {
            cmplx pos = setup.player;
            for (int done = 1; done < frame; ++done) pos = step(setup, pos, input);
            if (distance(pos, setup.player) > farthest)
                farthest = distance(pos, setup.player), route.assign(static_cast<std::size_t>(frame), input);
        }
        const double radius = farthest - setup.player_spec.hit_radius;
        if (radius < 0.1) continue;
        const auto is_proved = [&](double share, int attempt) {
            const Scenario scenario{blast(setup.player, share * radius, frame), setup, frame};
            solver::Budget budget(1e12, nullptr);
            REQUIRE(survives(scenario, route) == (share < 1));
            return prove_by_reach(scenario, Route(route.size() - 1), attempt, budget).fatal_frame.has_value();
        };
        CAPTURE(round);
        for (const int attempt : {0, 1, 2, 3}) REQUIRE_FALSE(is_proved(0.99999, attempt));
        proved_larger += is_proved(1.5, 3) ? 1 : 0;
    }
    CHECK(proved_larger > 15);
}

TEST_CASE("the over-estimate spreads at the player's speed") {
    const solver::Movement movement(Setup{});
    solver::Reach reach(movement, {movement.bounds, movement.top_speed, 7});
    reach.add({field_centre, field_centre});
    for (int frame = 0; frame < 40; ++frame) reach.advance({});
    CHECK(reach.contains(field_centre - 200));
    CHECK_FALSE(reach.contains(field_centre - 201));
    CHECK(reach.contains(field_centre + 200 * cdir(45_deg)));
    CHECK_FALSE(reach.contains(field_centre + 204 * cdir(45_deg)));
}
