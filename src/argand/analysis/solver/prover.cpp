#include "argand/analysis/solver/prover.hpp"

#include <algorithm>
#include <map>

#include "argand/analysis/solver/reach.hpp"

namespace argand::solver {
namespace {

struct Attempt {
    int fineness;        // These make a fast diagonal step fall just short of a whole number of cells.
    int before;          // Frames before the culprits' birth, when the player is taken to be anywhere.
    int after;           // Frames past the obstacle.
    bool culprits_only;  // Leaving threats out can only lose a proof, and a wall in a storm needs none of the storm.
};

constexpr std::array<Attempt, proof_attempts> attempts{{{4, 0, 30, true},
                                                        {4, 20, 30, false},
                                                        {14, 0, 30, true},
                                                        {7, 150, 90, false},
                                                        {24, 0, 30, true},
                                                        {14, 100, 60, false},
                                                        {7, 1000, 300, false},
                                                        {58, 0, 15, true}}};
constexpr int longest_approach = 600;
constexpr int near_the_start = 40;

// The frame of birth of the threats that stop most of the moves with which a route could go on.
int birth_of_culprits(const Scenario& scenario, const Route& route, Budget& budget) {
    Trial trial(scenario, route, budget);
    trial.skip_to(static_cast<int>(route.size()));
    const cmplx pos = trial.player();
    std::map<int, int> stops{{trial.frame(), 0}};
    for (const Threat& threat : trial.step_and_list(2 * player_speed))
        for (const Input move : player_moves)
            stops[threat.birth] += gap(threat.sweep, pos, player_step(pos, move)) < 0 ? 1 : 0;
    return std::ranges::max_element(stops, {}, [](const auto& entry) { return entry.second; })->first;
}

// What a pattern can tell apart. Through the World it can read every button.
Route distinct_inputs(bool exposed) {
    Route inputs(player_moves.begin(), player_moves.end());
    inputs.push_back({.focus = true});
    for (int bits = 0; exposed && bits < 1 << 7; ++bits) {
        const auto has = [bits](int bit) { return (bits >> bit & 1) != 0; };
        const Input input{has(0), has(1), has(2), has(3), has(4), has(5), has(6)};
        if (std::ranges::find(inputs, input) == inputs.end()) inputs.push_back(input);
    }
    return inputs;
}

// A search of every sequence of some inputs.
struct Exhaustion {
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
    // Makes `route` this long if it can be done.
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
    const auto [fineness, before, after, culprits_only] = attempts.at(static_cast<std::size_t>(attempt));
    const int obstacle = static_cast<int>(longest.size()) + 1, birth = birth_of_culprits(scenario, longest, budget);
    const int start = std::max(birth, obstacle - longest_approach) - before;
    Trial trial(scenario, longest, budget);
    Reach reach(fineness);
    if (start > near_the_start) trial.skip_to(start);
    trial.frame() == 0 ? reach.add(trial.player()) : reach.add_everywhere();

    Proof proof;
    std::vector<Threat> culprits;
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    while (trial.frame() < obstacle + after && !trial.is_over() && !budget.exhausted()) {
        const std::span<const Threat> threats = trial.step_and_list();
        if (trial.read_player_after(0)) break;
        culprits.clear();
        std::ranges::copy_if(threats, std::back_inserter(culprits),
                             [birth](const Threat& t) { return t.birth == birth; });
        reach.advance(culprits_only ? culprits : threats);
        budget.spend(reach.work());
        if (reach.empty()) return {.fatal_frame = trial.frame()};
        if (trial.frame() >= obstacle && reach.cell_count() < fewest) {
            fewest = reach.cell_count();
            proof.refuges = reach.sample(64);
        }
    }
    return proof;
}

Proof prove_by_exhaustion(const Scenario& scenario, int frame, Budget& budget) {
    Exhaustion search{scenario, budget, distinct_inputs(false)};
    if (search.extend(frame)) return {.route = search.route};
    search.inputs = distinct_inputs(true);
    if (search.exposed && search.extend(frame)) return {.route = search.route};
    return budget.exhausted() ? Proof() : Proof{.fatal_frame = frame};
}

}  // namespace argand::solver
