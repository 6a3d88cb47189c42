#include "argand/analysis/dodge.hpp"

#include <fmt/format.h>

#include "argand/analysis/solver/planner.hpp"
#include "argand/analysis/solver/prover.hpp"
#include "argand/game/state.hpp"

namespace argand {
namespace {

void require_valid(const Scenario& scenario, const DodgeOptions& options) {
    const auto require = [](const char* name, double value, double min, double max) {
        if (!(value >= min && value <= max))
            throw Error(fmt::format("the solver's {} must be from {} to {}, not {}", name, min, max, value));
    };
    require("frames", scenario.frames, 0, 1e9);
    require("effort", options.effort, 0, 1e6);
    require("least_clearance", options.least_clearance, 0, DodgeOptions::max_clearance);
    require("ample_clearance", options.ample_clearance, 0, DodgeOptions::max_clearance);
}

bool repeats_itself(const Scenario& scenario, solver::Budget& budget) {
    const Route still;
    const auto hash_of_a_run = [&] {
        solver::Trial trial(scenario, still, budget);
        trial.skip_to(scenario.frames);
        return trial.world().checksum();
    };
    const std::uint64_t first = hash_of_a_run();
    return hash_of_a_run() == first || budget.stopped();
}

// Tries proofs in turn with the planner wherever that is stuck, and never takes much more than half of the work.
class ProofSchedule {
public:
    solver::Proof take_turn(const Scenario& scenario, const solver::Planner& planner, solver::Budget& budget) {
        constexpr int max_exhaustible = 4;
        const int obstacle = static_cast<int>(planner.best().size()) + 1;
        if (obstacle > obstacle_ + 20) obstacle_ = obstacle, attempt_ = 0;
        if (!planner.is_stuck() || 2 * spent_ > budget.spent()) return {};
        const std::uint64_t before = budget.spent();
        solver::Proof proof;
        if (planner.reacts() && obstacle <= max_exhaustible && obstacle > std::exchange(exhausted_, obstacle))
            proof = prove_by_exhaustion(scenario, obstacle, budget);
        else if (attempt_ < solver::proof_attempts)
            proof = prove_by_reach(scenario, planner.best(), attempt_++, budget), coarsened_ = proof.coarsened;
        spent_ += budget.spent() - before;
        return proof;
    }

    // Whether the latest attempt by a grid was coarser than usual.
    [[nodiscard]] bool was_coarsened() const { return coarsened_; }

private:
    int obstacle_ = 0;
    int attempt_ = 0;
    int exhausted_ = 0;
    bool coarsened_ = false;
    std::uint64_t spent_ = 0;
};

Dodge result_of(const Scenario& scenario, const solver::Planner& planner, solver::Budget& budget) {
    return {.verdict = planner.done() ? Verdict::dodgeable : Verdict::unknown,
            .route = planner.best(),
            .survived = static_cast<int>(planner.best().size()),
            .clearance = clearance_of(scenario, planner.best(), budget),
            .reacts = planner.reacts(),
            .work = budget.spent(),
            .opaque = planner.is_opaque(),
            .endless = planner.found_no_end()};
}

// Plays on while the player stands still, and says whether the stage is then cleared. A Stage's part may take as long
// as a phase can. Enemies with no Stage may well be meant to come for ever, and get less time.
bool is_ever_cleared(World& world, const GameState& stage) {
    constexpr int minute = 3600, day = 24 * 60 * minute;
    for (int part = stage.part, since = world.frame(); !stage.cleared; world.step()) {
        if (std::exchange(part, stage.part) != stage.part) since = world.frame();
        if (world.frame() - since > (stage.parts.empty() ? 10 : 61) * minute || world.frame() == day) return false;
    }
    return true;
}

std::string_view why_unproved(const Dodge& dodge) {
    if (dodge.opaque) return "; the pattern gets at the player through ctx.world(), which no proof can follow";
    return dodge.coarsened && !dodge.reacts ? "; the player can reach too large an area for a proof at full detail"
                                            : "";
}

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"dodgeable", "impossible", "unknown"};
    return names[static_cast<std::size_t>(verdict)];
}

Scenario through_stage(Scenario scenario) {
    World world(scenario.pattern, scenario.setup);
    while (game_state(world) == nullptr && world.frame() < scenario.frames) world.step();
    const GameState* const stage = game_state(world);
    if (stage == nullptr) return scenario;
    const bool cleared = is_ever_cleared(world, *stage);
    if (cleared) scenario.frames = world.frame();
    scenario.ends_with_stage = cleared || !stage->parts.empty();
    return scenario;
}

Dodge solve(const Scenario& scenario, const DodgeOptions& options) {
    require_valid(scenario, options);
    solver::Budget budget(options.effort * (5e9 + 3e6 * scenario.frames), options.stop);
    if (!repeats_itself(scenario, budget)) return {.repeats = false, .work = budget.spent()};
    solver::Planner planner(scenario, budget, options.least_clearance, options.ample_clearance);
    ProofSchedule proofs;
    std::optional<int> fatal_frame;
    do {
        planner.improve();
        if (options.on_progress) options.on_progress(static_cast<int>(planner.best().size()));
        solver::Proof proof =
            planner.done() || planner.found_no_end() ? solver::Proof() : proofs.take_turn(scenario, planner, budget);
        if (!proof.open_places.empty()) planner.suggest(std::move(proof.open_places));
        if (proof.route) planner.start_from(std::move(*proof.route));
        fatal_frame = proof.fatal_frame;
    } while (planner.can_improve() && !fatal_frame);

    Dodge dodge = result_of(scenario, planner, budget);
    if (fatal_frame) dodge.verdict = Verdict::impossible, dodge.fatal_frame = *fatal_frame;
    dodge.coarsened = proofs.was_coarsened();
    dodge.repeats = dodge.clearance.distance >= 0;
    if (budget.stopped() || !dodge.repeats) dodge.verdict = Verdict::unknown;
    return dodge;
}

// A round that succeeds costs about as much as the first search did, so none starts that could not be paid for.
Dodge widen(const Scenario& scenario, Dodge dodge, const DodgeOptions& options) {
    constexpr int rounds = 8;
    const double allowance = options.effort * (dodge.reacts ? 2e9 : 4e8), round_cost = static_cast<double>(dodge.work);
    double too_much = options.ample_clearance;
    for (int round = 0; round < rounds && dodge.verdict == Verdict::dodgeable; ++round) {
        const double kept = dodge.clearance.distance, left = allowance - static_cast<double>(dodge.work);
        if (kept > 0.97 * too_much || left < round_cost) break;
        const double margin = std::min(kept * 1.5 + 1, (kept + too_much) / 2);
        solver::Budget budget(std::max(left / 3, round_cost), options.stop);
        solver::Planner planner(scenario, budget, margin, options.ample_clearance);
        planner.start_from(dodge.route);
        while (planner.can_improve()) planner.improve();
        dodge.work += budget.spent();
        if (!planner.done()) {
            too_much = margin;
            continue;
        }
        dodge.route = planner.best();
        dodge.survived = static_cast<int>(dodge.route.size());
        dodge.clearance = clearance_of(scenario, dodge.route, budget);
    }
    return dodge;
}

std::string describe(const Dodge& dodge) {
    if (!dodge.repeats)
        return "two runs with the same inputs differ: the pattern keeps state, or uses rand() or a clock";
    if (dodge.verdict == Verdict::impossible)
        return fmt::format("every route is hit by frame {}; the longest found lasts to frame {}", dodge.fatal_frame,
                           dodge.survived);
    if (dodge.endless)
        return fmt::format("a route lasts to frame {}, but the stage does not end for a player who never shoots",
                           dodge.survived);
    if (dodge.verdict == Verdict::unknown)
        return fmt::format("the search ran out of budget; the longest route found lasts to frame {}{}", dodge.survived,
                           why_unproved(dodge));
    if (std::isinf(dodge.clearance.distance))
        return fmt::format("nothing can hit the player in {} frames", dodge.survived);
    return fmt::format("{} frames with a clearance of {:.2f}, tightest on frame {}", dodge.survived,
                       std::floor(dodge.clearance.distance * 100) / 100, dodge.clearance.frame);
}

}  // namespace argand
