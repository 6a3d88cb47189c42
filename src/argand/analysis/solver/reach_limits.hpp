#pragma once

#include <span>

#include "argand/analysis/solver/cell_grid.hpp"

namespace argand::solver {

/// Where a player can be during some frames if nothing hits it, and the grid on which to follow it there.
struct ReachLimits {
    Area start;
    CellGrid grid;
};

/// For a player who is at `home` on frame 0 and whose steps have these modifiers, from frame `first` to the last step.
[[nodiscard]] ReachLimits reach_limits(Movement movement, cmplx home, std::span<const PlayerModifiers> steps,
                                       std::size_t first, int fineness);

}  // namespace argand::solver
