#pragma once

#include <cstdint>

#include "argand/base/error.hpp"
#include "argand/math/shapes.hpp"

namespace argand {

inline constexpr double boundless_range = 1e150;

/// Something that hits a player who goes from p to q on this frame exactly when `gap(sweep, p, q) < 0`. Its
/// shape is widened by the player's hit radius, so that the player counts as a point.
struct Threat {
    enum class Kind : std::uint8_t { bullet, actor, laser };

    Sweep sweep;
    Kind kind;
    std::uint64_t id;  ///< A laser gives one threat for each of its segments.
    int birth;
    Site site;
};

}  // namespace argand
