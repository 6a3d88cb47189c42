#pragma once

#include <algorithm>
#include <limits>
#include <memory>

#include "argand/bulletml/compass.hpp"
#include "argand/bullets/move.hpp"

namespace argand::bulletml {

/// A frame that never comes.
inline constexpr int never = std::numeric_limits<int>::max();

/// What a script steers.
struct Steering {
    double direction = 0;  ///< Never wrapped.
    double speed = 0;
    cmplx drift{};  ///< The extra velocity that `accel` sets.

    [[nodiscard]] cmplx velocity() const { return heading(direction) * speed + drift; }
};

/// A value that goes evenly from one number to another, and stays there from frame `end` on.
struct Ramp {
    double from = 0;
    double to = 0;
    int start = -1;
    int end = -1;

    [[nodiscard]] static Ramp constant(double value) { return {value, value}; }
    [[nodiscard]] bool steady(int frame) const { return frame >= end || from == to; }
    [[nodiscard]] double slope(int frame) const { return frame < end ? (to - from) / (end - start) : 0; }
    [[nodiscard]] double at(int frame) const { return frame < end ? from + slope(frame) * (frame - start) : to; }
};

struct Drift {
    Ramp x;
    Ramp y;

    [[nodiscard]] bool steady(int frame) const { return x.steady(frame) && y.steady(frame); }
    [[nodiscard]] cmplx slope(int frame) const { return {x.slope(frame), y.slope(frame)}; }
    [[nodiscard]] cmplx at(int frame) const { return {x.at(frame), y.at(frame)}; }
};

struct Ramps {
    Ramp direction;
    Ramp speed;
    std::unique_ptr<Drift> drift;  ///< Few scripts need one.

    [[nodiscard, gnu::always_inline]] Steering at(int frame) const {
        return {direction.at(frame), speed.at(frame), drift ? drift->at(frame) : 0};
    }
    /// Overwrites only those quantities whose ramps are still running.
    void apply(Steering& steering, int frame) const;
    /// From this frame on, nothing changes.
    [[nodiscard]] int end() const {
        return std::max(std::max(direction.end, speed.end), drift ? std::max(drift->x.end, drift->y.end) : -1);
    }

    /// Whether a Move can follow them from this frame on. None turns under a changing drift, or spirals under any.
    /// Nor may one bring the speed to 0, for the sprite would then face along a rounding error.
    [[nodiscard]] bool fit_a_move(int frame) const {
        if (speed.end == frame + 1 && speed.to == 0) return false;
        if (!drift || direction.end <= frame) return true;
        return drift->steady(frame) && (speed.end <= frame || drift->at(frame) == 0);
    }
    /// That Move, for a body at `pos` whose next step is on `frame`, with `steering`.
    [[nodiscard]] Move move(const Steering& steering, cmplx pos, int frame) const;
    /// The last frame for which that Move holds.
    [[nodiscard]] int last_even_frame(int frame) const;
};

}  // namespace argand::bulletml
