#pragma once

#include <algorithm>
#include <cmath>

#include "argand/math/cmplx.hpp"

namespace argand::art {

/// 0 within `inner` of the origin, rising smoothly to 1 at `outer`.
[[nodiscard]] inline float radial_step(cmplx place, float inner, float outer) {
    const auto radius = static_cast<float>(std::sqrt(std::norm(place)));
    const float t = std::clamp((radius - inner) / (outer - inner), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

}  // namespace argand::art
