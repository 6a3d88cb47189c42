#pragma once

#include "argand/bullets/ref.hpp"
#include "argand/tasks/fiber.hpp"

namespace argand {

/// What tasks wait on for a body's death.
[[nodiscard]] constexpr WaitKey death_of(Ref body) {
    return WaitKey{std::uint64_t{1} << 63 | static_cast<std::uint64_t>(body.pool_kind) << 56 | body.id};
}

/// What tasks wait on for a target to stop a bullet.
[[nodiscard]] constexpr WaitKey impact_on(Ref target) { return WaitKey{std::uint64_t{3} << 62 | target.id}; }

}  // namespace argand
