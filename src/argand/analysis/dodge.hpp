#pragma once

#include <atomic>
#include <limits>

#include "argand/analysis/trace.hpp"

namespace argand {

enum class Verdict : std::uint8_t {
    dodgeable,   ///< The ordinary simulation has played the route with no hit.
    impossible,  ///< Proved: every sequence of inputs is hit.
    unknown,     ///< The budget ran out first.
};

[[nodiscard]] std::string_view name_of(Verdict verdict);

struct DodgeOptions {
    /// Times the usual budget. Budgets count work, not seconds, so a verdict is the same on every machine.
    double effort = 1;
    /// A route counts only if it keeps this much room between the player and every hitbox. `impossible` still
    /// means that there is none at all.
    double least_clearance = 0;
    /// The search wants no more room than this between the player and a hitbox. A small value gives a calm route
    /// near the start, and gives it sooner.
    double ample_clearance = 48;
    /// Once this is set, from any thread, the search soon ends as `unknown`.
    const std::atomic<bool>* stop = nullptr;
    /// Called now and then with the longest survival so far.
    std::function<void(int frames)> on_progress{};

    /// The limit of both clearances.
    static constexpr double max_clearance = 480;
};

/// The least distance between the player's hitbox and any other, and when it comes.
struct Clearance {
    double distance = std::numeric_limits<double>::infinity();
    int frame = 0;
    cmplx player{};
};

struct Dodge {
    Verdict verdict = Verdict::unknown;
    /// The longest survival found, and the frame to which it leads with no hit.
    Route route;
    int survived = 0;
    /// Along that route. A better route may keep more, so this is a lower bound on what can be kept.
    Clearance clearance;
    /// If impossible: every player has been hit by this frame.
    int fatal_frame = 0;
    /// Whether what the pattern did depended on the player's moves.
    bool reacts = false;
    /// False if two runs with the same inputs differed. Nothing can then be verified or proved.
    bool repeats = true;
    std::uint64_t work = 0;
    /// Whether the pattern got at the player through the World, after which nothing can be proved impossible.
    bool opaque = false;
    /// Whether the route has lasted far beyond the time by which the stage should have ended.
    bool endless = false;
    /// Whether the player could reach so large an area that the last attempt at a proof had to be coarser than usual.
    bool coarsened = false;
};

/// If the pattern is a stage, the scenario that lasts until it is cleared; otherwise this one.
[[nodiscard]] Scenario through_stage(Scenario scenario);

/// Searches the player's 17 moves a frame, with no bombs, for a way through a scenario. It is safe on any thread.
[[nodiscard]] Dodge solve(const Scenario& scenario, const DodgeOptions& options = {});

/// Spends a little more work on finding a route with a wider clearance than a `dodgeable` result has.
[[nodiscard]] Dodge widen(const Scenario& scenario, Dodge dodge, const DodgeOptions& options = {});

/// What backs the verdict, as a phrase.
[[nodiscard]] std::string describe(const Dodge& dodge);

}  // namespace argand
