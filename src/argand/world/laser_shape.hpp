#pragma once

#include "argand/world/lasers.hpp"

// What the kinds of laser do on a frame, each after its head has moved. They return the player's clearance from the
// laser.
namespace argand {

inline constexpr double no_contact = std::numeric_limits<double>::infinity();

/// A capsule that reaches `length` ahead of its pose: what hits of a piece of a laser.
[[nodiscard]] constexpr Hitbox laser_hitbox(double length, double half_width) {
    return {length / 2, laser_core * half_width, length / 2};
}

/// Gives a beam the phase and the nodes that its head, direction and age call for.
void shape_beam(LaserState& beam, int frame);
double step_beam(LaserState& beam, int frame, const Surroundings& around);

/// For a loose or a curved laser.
double step_ribbon(LaserState& ribbon, const Surroundings& around);
[[nodiscard]] bool is_off_field(const LaserState& ribbon);

}  // namespace argand
