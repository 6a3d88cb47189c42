#pragma once

#include <vector>

#include "argand/base/error.hpp"
#include "argand/bullets/ref.hpp"
#include "argand/math/shapes.hpp"

namespace argand {

class TargetGrid;

/// A bullet or laser grazes the player when its hitbox comes this near.
inline constexpr double graze_distance = 20;

inline constexpr double boundless_range = 1e150;

/// Something that hits a player who goes from p to q on this frame exactly when `gap(sweep, p, q) < 0`.
struct Threat {
    enum class Kind : std::uint8_t { bullet, actor, laser };

    Sweep sweep;
    Kind kind;
    std::uint64_t id;  ///< A laser gives one threat for each of its segments.
    int birth;
    Site site;
};

/// What bodies can meet on one frame.
struct Surroundings {
    cmplx player_from;
    cmplx player_to;
    const TargetGrid* targets = nullptr;
    std::vector<Threat>* threats = nullptr;  ///< Appended to, in no particular order.
    double threat_range = boundless_range;   ///< Bodies that stay farther from the player may be left out.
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
