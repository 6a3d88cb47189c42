#pragma once

#include <type_traits>

#include "argand/base/advice.hpp"
#include "argand/base/error.hpp"

// Finds degrees where radians are meant. A large angle in radians comes from pi, and so is never a round number.

/// After a function's declaration: warns of a constant that looks like degrees.
#define ARGAND_RADIANS(angle, least)                                                                        \
    ARGAND_WARN_IF(::argand::detail::looks_like_degrees(angle, least),                                      \
                   ARGAND_WARNING("this angle is in radians, but looks like degrees; write _deg after the " \
                                  "number, as in 15_deg, or degrees(x)"))

namespace argand::detail {

// The least round number that is not believed, by what the angle is for.
inline constexpr double least_turn = 7;       ///< A direction or a turn: more than a full circle.
inline constexpr double least_offset = 4;     ///< To either side of a direction: more than half a circle.
inline constexpr double least_rate = 1;       ///< The turn of a path or a beam in one frame.
inline constexpr double least_fast_rate = 2;  ///< A spin, or the most that a homing body may turn in one frame.

constexpr bool looks_like_degrees(double angle, double least) {
    const double size = angle < 0 ? -angle : angle, twentieths = 20 * size;
    if (!(size >= least && size <= 3600)) return false;
    const auto is_whole = [](double x) { return x - static_cast<int>(x + 1e-9) < 1e-9; };
    return is_whole(size) || (is_whole(twentieths) && !is_whole(size / 1.57));  // Some write 3.14 for pi.
}

[[gnu::cold]] void judge_radians(double angle, double least, Site site);

/// Returns `angle`, and warns if it looks like degrees. A line is judged by the first large angle that it gives, so one
/// that grows steadily is believed.
constexpr double checked_radians(double angle, double least, Site site) {
    if (!std::is_constant_evaluated() && (angle >= least / 2 || angle <= -least / 2)) judge_radians(angle, least, site);
    return angle;
}

}  // namespace argand::detail
