#pragma once

#include "argand/bullets/step_context.hpp"
#include "argand/world/lasers.hpp"

// What the kinds of laser do on a frame, each after its head has moved. They return the player's clearance from the
// laser. `walls` are the targets that stop lasers, at rest where the frame leaves them.
namespace argand {

inline constexpr double no_contact = std::numeric_limits<double>::infinity();

/// A capsule that reaches `length` ahead of its pose: what hits of a piece of a laser.
[[nodiscard]] constexpr Hitbox laser_hitbox(double length, double half_width) {
    return {length / 2, laser_core * half_width, length / 2};
}

/// The share of the way between two points that a laser of this width covers before its core touches a wall.
[[nodiscard]] inline double share_before_walls(cmplx from, cmplx to, double width, std::span<const Sweep> walls) {
    const Sweep tip{Hitbox::circle(laser_core * width / 2), {from}, {to}};
    double share = 1;
    for (const Sweep& wall : walls) {
        const double range = wall.shape.reach() + tip.shape.radius;
        const bool is_near = nearest_squared(from - wall.to.pos, to - wall.to.pos) < range * range;
        if (is_near && gap_until(tip, wall, share) < 0) share = time_of_contact(tip, wall);
    }
    return share;
}

/// Gives a beam the phase and the nodes that its head, direction and age call for.
void shape_beam(LaserState& beam, int frame);
/// Ends a beam at the first wall in its way.
void cut_beam(LaserState& beam, std::span<const Sweep> walls);
double step_beam(LaserState& beam, int frame, const StepContext& context, std::span<const Sweep> walls);

/// For a loose or a curved laser.
double step_ribbon(LaserState& ribbon, const StepContext& context, std::span<const Sweep> walls);
[[nodiscard]] bool is_off_field(const LaserState& ribbon, cmplx field);

}  // namespace argand
