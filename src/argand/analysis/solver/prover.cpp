#include "argand/analysis/solver/prover.hpp"

#include <algorithm>
#include <map>

#include "argand/analysis/solver/reach.hpp"

namespace argand::solver {
namespace {

struct Attempt {
    int fineness;        // These make a fast diagonal step fall just short of a whole number of cells.
    int before;          // It starts this many frames before the blockers' birth, with the player anywhere.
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

// The "blockers" are the threats, all born on one frame, that stop most of the moves with which a route could go on.
int birth_of_blockers(const Scenario& scenario, const Route& route, Budget& budget) {
    Trial trial(scenario, route, budget);
    trial.skip_to(static_cast<int>(route.size()));
    const cmplx pos = trial.player();
    const Movement movement = trial.movement();
    std::map<int, int> stops{{trial.frame(), 0}};
    for (const Threat& threat : trial.step_and_list(2 * movement.top_speed))
        for (std::size_t move = 0; move < move_count; ++move)
            stops[threat.birth] += gap(threat.sweep, pos, movement.step(pos, move)) < 0 ? 1 : 0;
    return std::ranges::max_element(stops, {}, [](const auto& entry) { return entry.second; })->first;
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
    const int obstacle = static_cast<int>(longest.size()) + 1, birth = birth_of_blockers(scenario, longest, budget);
    const int start = std::max(birth, obstacle - longest_approach) - before;
    Trial trial(scenario, longest, budget);
    const Movement movement = trial.movement();
    const cmplx home = movement.bounds.nearest_to(trial.player());
    // Where a player can be on a frame, at most. The bounds will do, if a grid can cover them at full detail.
    const bool is_large = CellGrid(movement.bounds, movement.top_speed, fineness).is_coarsened();
    const auto reachable = [&](int frame) {
        return is_large ? movement.bounds.around(home, movement.top_speed * (frame + 1.0)) : movement.bounds;
    };
    const CellGrid grid(reachable(obstacle + after), movement.top_speed, fineness);
    Reach reach(movement, grid);
    if (start > near_the_start) trial.skip_to(start);
    reach.add(trial.frame() == 0 ? Area{home, home} : reachable(trial.frame()));

    Proof proof{.coarsened = grid.is_coarsened()};
    std::vector<Threat> blockers;
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    while (trial.frame() < obstacle + after && !trial.is_over() && !budget.exhausted()) {
        const std::span<const Threat> threats = trial.step_and_list();
        if (trial.read_player_after(0)) break;
        blockers.clear();
        std::ranges::copy_if(threats, std::back_inserter(blockers),
                             [birth](const Threat& t) { return t.birth == birth; });
        reach.advance(blockers_only ? blockers : threats);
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
