#pragma once

#include <concepts>
#include <optional>

#include "argand/math/angle_check.hpp"

namespace argand::detail {

/// Radians a frame, or nothing. It warns of degrees.
struct Spin : std::optional<double> {
    constexpr Spin() = default;
    constexpr Spin(std::nullopt_t /*none*/) {}
    constexpr Spin(std::optional<double> rate) : optional(rate) {}
    constexpr Spin(double rate, Site site = {}) ARGAND_RADIANS(rate, least_fast_rate)
        : optional(checked_radians(rate, least_fast_rate, site)) {}

    /// The standard's own are ambiguous between two of a derived class.
    template <std::same_as<Spin> Both>
    friend constexpr bool operator==(const Both& a, const Both& b) {
        return a.has_value() == b.has_value() && a.value_or(0) == b.value_or(0);
    }
};

}  // namespace argand::detail
