#include "argand/analysis/solver/prover.hpp"

#include <algorithm>
#include <map>

#include "argand/analysis/solver/reach.hpp"
#include "argand/analysis/solver/reach_limits.hpp"

namespace argand::solver {
namespace {

struct Attempt {
    int fineness;        // These make a fast diagonal step fall just short of a whole number of cells.
    int before;          // It starts this many frames before the blockers' birth, with the player anywhere in reach.
    int after;           // Frames past the obstacle.
    bool blockers_only;  // Leaving the other threats out is quicker, and can lose a proof but not fake one.
};

constexpr std::array<Attempt, proof_attempts> attempts{{{4, 0, 30, true},
                                                        {4, 20, 30, false},
                                                        {14, 0, 30, true},
                                                        {7, 150, 90, false},
                                                        {24, 0, 30, true},
                                                        {14, 100, 60, false},
                                                        {7, 1000, 300, false},
                                                        {58, 0, 15, true}}};
constexpr int longest_approach = 600;  // Older blockers are followed for only this many frames up to the obstacle.
constexpr int near_the_start = 40;  // An attempt that would start by this frame starts from frame 0 and the true place.

// The "blockers" are the threats, all born on one frame, that stop most of the moves with which the trial could go on.
// This takes its next step.
int birth_of_blockers(Trial& trial) {
    const cmplx pos = trial.player();
    Movement movement = trial.movement();
    movement.modify(trial.world().player_modifiers());
    std::map<int, int> stops{{trial.frame(), 0}};
    for (const Threat& threat : trial.step_and_list(2 * movement.top_speed))
        for (std::size_t move = 0; move < move_count; ++move)
            stops[threat.birth] += gap(threat.sweep, pos, movement.step(pos, move)) < 0 ? 1 : 0;
    return std::ranges::max_element(stops, {}, [](const auto& entry) { return entry.second; })->first;
}

// What is the same for every player, from frame 0 until the pattern first looks at one.
struct BlindRun {
    std::vector<PlayerModifiers> steps;
    int blockers_birth = 0;
};

BlindRun blind_run(const Scenario& scenario, const Route& route, int last_frame, Budget& budget) {
    BlindRun run;
    for (Trial trial(scenario, route, budget); trial.frame() < last_frame && !trial.is_over() && !budget.stopped();) {
        if (trial.frame() == std::ssize(route))
            run.blockers_birth = birth_of_blockers(trial);
        else
            trial.step();
        if (trial.read_player_after(0)) break;
        run.steps.push_back(trial.last_step().modifiers);
    }
    return run;
}

// What a pattern can tell apart. Through the World it can read every button.
Route distinct_inputs(bool exposed) {
    Route inputs(move_inputs.begin(), move_inputs.end());
    inputs.push_back({.focus = true});
    for (int bits = 0; exposed && bits < 1 << 7; ++bits) {
        const auto has = [bits](int bit) { return (bits >> bit & 1) != 0; };
        const Input input{has(0), has(1), has(2), has(3), has(4), has(5), has(6)};
        if (std::ranges::find(inputs, input) == inputs.end()) inputs.push_back(input);
    }
    return inputs;
}

// A search of every sequence of some inputs.
struct ExhaustiveSearch {
    const Scenario& scenario;
    Budget& budget;
    Route inputs;
    Route route{};
    bool exposed = false;  // In any trial so far.

    bool survives() {
        Trial trial(scenario, route, budget);
        trial.skip_to(static_cast<int>(route.size()));
        exposed = exposed || trial.world().player_is_exposed();
        return !trial.was_hit();
    }
    // Extends `route` to this frame with no hit, if that can be done.
    bool extend(int frame) {
        if (std::ssize(route) == frame) return true;
        for (const Input input : inputs) {
            route.push_back(input);
            if (!budget.exhausted() && survives() && extend(frame)) return true;
            route.pop_back();
        }
        return false;
    }
};

}  // namespace

Proof prove_by_reach(const Scenario& scenario, const Route& longest, int attempt, Budget& budget) {
    const auto [fineness, before, after, blockers_only] = attempts.at(static_cast<std::size_t>(attempt));
    const int obstacle = static_cast<int>(longest.size()) + 1;
    const BlindRun run = blind_run(scenario, longest, obstacle + after, budget);
    if (std::ssize(run.steps) < obstacle) return {};
    const int birth = run.blockers_birth,
              wanted = std::clamp(birth, obstacle - longest_approach, obstacle - 1) - before;
    const int start = wanted > near_the_start ? wanted : 0;
    Trial trial(scenario, longest, budget);
    const Movement movement = trial.movement();
    const ReachLimits limits =
        reach_limits(movement, trial.player(), run.steps, static_cast<std::size_t>(start), fineness);
    Reach reach(movement, limits.grid);
    reach.add(limits.start);
    trial.skip_to(start);

    Proof proof{.coarsened = limits.grid.is_coarsened()};
    std::vector<Threat> blockers;
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    while (trial.frame() < std::ssize(run.steps) && !budget.exhausted()) {
        const PlayerModifiers modifiers = run.steps[static_cast<std::size_t>(trial.frame())];
        const std::span<const Threat> threats = trial.step_and_list();
        blockers.clear();
        std::ranges::copy_if(threats, std::back_inserter(blockers),
                             [birth](const Threat& t) { return t.birth == birth; });
        reach.advance(blockers_only ? blockers : threats, modifiers);
        budget.spend(reach.work());
        if (reach.empty()) return {.fatal_frame = trial.frame()};
        if (trial.frame() >= obstacle && reach.cell_count() < fewest) {
            fewest = reach.cell_count();
            proof.open_places = reach.sample(64);
        }
    }
    return proof;
}

Proof prove_by_exhaustion(const Scenario& scenario, int frame, Budget& budget) {
    ExhaustiveSearch search{scenario, budget, distinct_inputs(false)};
    if (search.extend(frame)) return {.route = search.route};
    search.inputs = distinct_inputs(true);
    if (search.exposed && search.extend(frame)) return {.route = search.route};
    return budget.exhausted() ? Proof() : Proof{.fatal_frame = frame};
}

}  // namespace argand::solver
