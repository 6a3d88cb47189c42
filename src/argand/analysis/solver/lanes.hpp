#pragma once

#include <cstddef>

namespace argand::solver {

inline constexpr std::size_t lane_count = 4;

/// A SIMD vector of floats.
using Lanes = float __attribute__((vector_size(lane_count * sizeof(float))));

/// A complex number in each lane.
struct PointLanes {
    Lanes x, y;

    PointLanes operator+(PointLanes b) const { return {x + b.x, y + b.y}; }
    PointLanes operator-(PointLanes b) const { return {x - b.x, y - b.y}; }
    PointLanes operator*(PointLanes b) const { return {x * b.x - y * b.y, x * b.y + y * b.x}; }
    [[nodiscard]] Lanes dot(PointLanes b) const { return x * b.x + y * b.y; }
};

}  // namespace argand::solver
