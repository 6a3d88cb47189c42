#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>

#include "argand/base/error.hpp"
#include "argand/math/cmplx.hpp"

namespace argand {

/// A seeded stream of random numbers (SplitMix64), the same on every machine.
class Rng {
public:
    constexpr explicit Rng(std::uint64_t seed = 0) : state_(seed) {}

    constexpr std::uint64_t bits() {
        std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    /// In [0, 1).
    constexpr double real() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
    /// In (-1, 1).
    constexpr double sreal() { return (static_cast<double>(bits() >> 12) + 0.5) * 0x1p-51 - 1; }
    constexpr double range(double min, double max) { return min + (max - min) * real(); }
    /// From `min` to `max`, both included.
    int integer(int min, int max, Site site = {});
    constexpr bool chance(double probability) { return real() < probability; }
    /// 1 or -1.
    constexpr double sign() { return chance(0.5) ? 1 : -1; }
    /// Normally distributed, with mean 0 and deviation 1.
    double normal();

    /// A unit direction.
    cmplx dir();
    /// A unit turn of up to `angle` either way: multiply an aim by it.
    cmplx scatter(double angle) ARGAND_RADIANS(angle, detail::least_offset);
    /// Any direction, with a speed in a range.
    cmplx velocity(double slowest, double fastest);
    /// A turn of up to `angle` either way, with a speed in a range.
    cmplx spray(double angle, double slowest, double fastest) ARGAND_RADIANS(angle, detail::least_offset);
    /// A point in the rectangle between two corners.
    cmplx in_box(cmplx corner, cmplx opposite);
    /// A point within `radius` of 0, all equally likely.
    cmplx in_disc(double radius);

    /// One element of an array or a container.
    template <class Range>
    const auto& pick(const Range& choices, Site site = {}) {
        return *std::next(std::begin(choices), integer(0, static_cast<int>(std::size(choices)) - 1, site));
    }
    template <class T>
    T pick(std::initializer_list<T> choices, Site site = {}) {
        return pick<std::initializer_list<T>>(choices, site);
    }

private:
    std::uint64_t state_;
};

}  // namespace argand
