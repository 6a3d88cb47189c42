#pragma once

#include <type_traits>

#include "argand/base/advice.hpp"
#include "argand/base/error.hpp"

// Counts and numbers of frames are whole. Functions take them as doubles, so that they see a fraction before it is
// lost.

#define ARGAND_FRACTION_ADVICE "write int(x) if that is meant, or std::round(x) for the nearest whole number"

/// After a function's declaration: warns of a constant that is not whole.
#define ARGAND_WHOLE(number)                                                                             \
    ARGAND_WARN_IF(::argand::detail::loses_fraction(number),                                             \
                   ARGAND_WARNING("a count or a duration is whole, so this one's fraction is cut off; ") \
                       ARGAND_FRACTION_ADVICE)

namespace argand {

namespace detail {

/// Not a concept: Clang 19 and older would read ARGAND_WHOLE before they checked that.
template <class Real>
using IfReal = std::enable_if_t<std::is_floating_point_v<Real>, int>;

constexpr bool fits_int(double number) { return number > -0x1p31 - 1 && number < 0x1p31; }

/// A rounding error above a whole number is no loss.
constexpr bool loses_fraction(double number) {
    const double lost = fits_int(number) ? number - static_cast<int>(number) : 0;
    return lost > 1e-9 || lost < -1e-9;
}

[[gnu::cold]] int cut_fraction(double number, Site site);

/// `number` without its fraction, of which it warns. One that no int can hold is a Fault. Given an int, it costs
/// nothing.
constexpr int whole(double number, Site site) {
    if (std::is_constant_evaluated() || (fits_int(number) && static_cast<int>(number) == number))
        return static_cast<int>(number);
    return cut_fraction(number, site);
}

}  // namespace detail

/// A number of frames, with the line that gave it.
struct Duration {
    int count;
    Site site;

    Duration(int frame_count, Site where = {}) : count(frame_count), site(where) {}
    template <class Real, detail::IfReal<Real> = 0>
    Duration(Real frame_count, Site where = {}) ARGAND_WHOLE(frame_count)
        : count(detail::whole(frame_count, where)), site(where) {}
};

}  // namespace argand
