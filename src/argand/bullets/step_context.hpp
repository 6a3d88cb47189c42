#pragma once

#include <vector>

#include "argand/bullets/ref.hpp"
#include "argand/bullets/threat.hpp"

namespace argand {

class TargetGrid;

/// What bodies are tested against on one frame.
struct StepContext {
    cmplx player_from;
    cmplx player_to;
    double hit_radius = 0;  ///< The player's.
    double graze = 0;       ///< How near a hitbox must come to that circle to graze; 0 if these bodies never graze.
    const TargetGrid* targets = nullptr;
    std::vector<Threat>* threats = nullptr;  ///< Appended to, in no particular order.
    double threat_range = boundless_range;   ///< Bodies that stay farther from the player may be left out.

    /// A hitbox's sweep as the player's centre meets it.
    [[nodiscard]] Sweep widened(Sweep sweep) const { return sweep.shape.radius += hit_radius, sweep; }
};

/// How many things touched the player on a frame, and how many grazed it for the first time.
struct Touches {
    std::size_t hits = 0;
    std::size_t grazes = 0;
};

/// A body that a target has stopped, and that is now gone.
struct Contact {
    std::uint64_t id;
    std::uint32_t target;  ///< Its index in the TargetGrid.
    std::uint16_t type;
    Slot slot;
    Sweep sweep;
};

}  // namespace argand
