#pragma once

#include "argand/bullets/step_context.hpp"
#include "argand/world/lasers.hpp"

// What the kinds of laser do on a frame, each after its head has moved. They return the player's clearance from the
// laser. `walls` are the targets that stop lasers, at rest where the frame leaves them.
namespace argand {

class Extremes;

inline constexpr double no_contact = std::numeric_limits<double>::infinity();
inline constexpr double warning_half_width = 0.75;
/// Anything shorter is rounding.
inline constexpr double min_jump = 1e-9;
/// For a node of a shape. Much farther, and rounding would move the part that is on the field.
inline constexpr double farthest_node = 1e9;

inline double checked_laser_size(double size, const char* field, Site site) {
    if (!(size > 0 && size <= 1e5)) refuse(site, field, "more than 0 and at most 100,000", size);
    return size;
}

inline void check_laser_frames(int count, const char* field, Site site) {
    if (count < 0) refuse(site, field, "0 or more", count);
}

/// Lists the passage of a piece of a laser among the threats, and gives the player's clearance from it.
inline double meet_player(const LaserState& laser, const Sweep& sweep, const StepContext& context) {
    const Sweep widened = context.widened(sweep);
    if (context.threats != nullptr)
        context.threats->push_back({widened, Threat::Kind::laser, laser.id, laser.birth, laser.site});
    return gap(widened, context.player_from, context.player_to);
}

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

/// Of a beam or a shaped laser: a thin line, which swells as the warning ends and shrinks as it fades.
[[nodiscard]] double standing_half_width(const LaserState& laser, int frame);

/// Gives a beam the phase and the nodes that its head, direction and age call for.
void shape_beam(LaserState& beam, int frame);
/// Ends a beam at the first wall in its way.
void cut_beam(LaserState& beam, std::span<const Sweep> walls);
double step_beam(LaserState& beam, int frame, const StepContext& context, std::span<const Sweep> walls);

/// Puts `nodes` where a shape has them at an age, and notes their bounds. Throws a Fault if one is not finite.
void take_shape(ShapedState& shaped, int age, std::pmr::vector<LaserNode>& nodes, Site site);
/// Gives a shaped laser the phase and the widths that its age calls for.
void dress_shaped(LaserState& laser, int frame);
/// Ends a shaped laser at the first wall along it.
void cut_shaped(LaserState& laser, std::span<const Sweep> walls);
double step_shaped(LaserState& laser, int frame, const StepContext& context, std::span<const Sweep> walls);
/// Its first `swept` nodes, at least one, come from their last places; the rest hit where they are. All of that lies
/// within `passed`.
double shaped_clearance(const LaserState& laser, std::size_t swept, const Extremes& passed, const StepContext& context);
[[nodiscard]] bool is_shape_off_field(const LaserState& laser, cmplx field);

/// For a loose or a curved laser.
double step_ribbon(LaserState& ribbon, const StepContext& context, std::span<const Sweep> walls);
[[nodiscard]] bool is_off_field(const LaserState& ribbon, cmplx field);

}  // namespace argand
