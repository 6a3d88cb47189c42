#pragma once

#include "argand/base/count.hpp"
#include "argand/base/error.hpp"
#include "argand/bullets/move.hpp"
#include "argand/math/angle_check.hpp"

namespace argand {

class World;

/// How the field is shown. Nothing here changes a run or its hash.
///
/// Each call but `shake` eases from the present value to a new one over `frames`, or jumps there with 0. The value then
/// stays until the next call, or the end of the phase.
class Screen {
public:
    static constexpr int default_frames = 30;

    explicit Screen(World& world) : world_(&world) {}

    /// Shows the run at this share of its speed, from 0.05 to 1.
    void slow_motion(double speed, Duration frames = default_frames, Site site = {}) const;

    /// Shakes the view by up to `reach` units, at most 64, dying away over `frames`.
    void shake(double reach, Duration frames = default_frames, Site site = {}) const;
    /// Turns the view about the field's centre, to `angle` radians clockwise from upright.
    void turn(double angle, Duration frames = default_frames, Site site = {}) const
        ARGAND_RADIANS(angle, detail::least_turn);
    /// Turns the field over like a card, so that its left and right change places. A second call turns it back.
    void flip_x(Duration frames = default_frames, Site site = {}) const;
    /// The same for its top and bottom.
    void flip_y(Duration frames = default_frames, Site site = {}) const;

    /// Hides all that is not in a light: from 0, not at all, to 1, wholly.
    void darken(double amount, Duration frames = default_frames, Site site = {}) const;
    /// Sets the radius of the light at a place, a body or the player; 0 puts it out. The player has one from the start.
    void light(Anchor at, double radius, Duration frames = default_frames, Site site = {}) const;

    /// Puts it all back as it was at the start.
    void reset(Duration frames = default_frames, Site site = {}) const;

private:
    World* world_;
};

}  // namespace argand
