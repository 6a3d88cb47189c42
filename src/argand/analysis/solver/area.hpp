#pragma once

#include <algorithm>

#include "argand/world/setup.hpp"

namespace argand::solver {

/// An upright rectangle, edges included.
struct Area {
    cmplx min;
    cmplx max;

    [[nodiscard]] cmplx size() const { return max - min; }
    [[nodiscard]] cmplx nearest_to(cmplx point) const { return clamp(point, min, max); }
    /// Whether a point is in it, or would be if each side moved out by `margin`.
    [[nodiscard]] bool contains(cmplx point, double margin = 0) const {
        return within_field(size(), point - min, margin);
    }
    /// The smallest area that holds both.
    [[nodiscard]] Area joined(Area other) const {
        return {{std::min(min.real(), other.min.real()), std::min(min.imag(), other.min.imag())},
                {std::max(max.real(), other.max.real()), std::max(max.imag(), other.max.imag())}};
    }
    /// The part of it that is within `radius` of a point, along each axis.
    [[nodiscard]] Area around(cmplx point, double radius) const {
        return {nearest_to(point - cmplx(radius, radius)), nearest_to(point + cmplx(radius, radius))};
    }
};

/// Where its buttons can take the player.
[[nodiscard]] inline Area player_bounds(const Setup& setup) {
    const cmplx margin(setup.player_spec.margin, setup.player_spec.margin);
    return {margin, setup.field - margin};
}

}  // namespace argand::solver
