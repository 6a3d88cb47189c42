#pragma once

#include <optional>

#include "argand/analysis/solver/trial.hpp"

namespace argand::solver {

/// What came of trying to prove that nobody gets past the end of the longest route.
struct Proof {
    /// Every player has been hit by this frame, whatever the inputs.
    std::optional<int> fatal_frame{};
    /// Failing that, places that could not be ruled out when there were fewest.
    std::vector<cmplx> open_places{};
    /// Or a longer route.
    std::optional<Route> route{};
    /// Whether the player could reach so large an area that the grid had to be coarser than usual.
    bool coarsened = false;
};

/// Each attempt at one obstacle is finer or longer than the last.
inline constexpr int proof_attempts = 8;

/// Over-estimates where a player can be, from some time before the end of `longest` until some time after it. It gives
/// up as soon as the pattern looks at the player, since the threats are then no longer the same for all.
[[nodiscard]] Proof prove_by_reach(const Scenario& scenario, const Route& longest, int attempt, Budget& budget);

/// Plays every sequence of inputs up to a frame, which must be one of the first few. This holds for any pattern.
[[nodiscard]] Proof prove_by_exhaustion(const Scenario& scenario, int frame, Budget& budget);

}  // namespace argand::solver
