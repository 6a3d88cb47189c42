#pragma once

#include <algorithm>
#include <array>

#include "argand/analysis/solver/area.hpp"
#include "argand/analysis/solver/lanes.hpp"

namespace argand::solver {

inline constexpr std::size_t move_count = 17;

/// Every different thing that a player can do in a frame: stand, then eight ways focused, then eight ways fast. A
/// "move" is an index into this.
inline constexpr std::array<Input, move_count> move_inputs = [] {
    std::array<Input, move_count> moves{};
    std::size_t next = 1;
    for (const bool focus : {true, false})
        for (const int x : {0, -1, 1})
            for (const int y : {0, -1, 1})
                if (x != 0 || y != 0)
                    moves[next++] = {.left = x == -1, .right = x == 1, .up = y == -1, .down = y == 1, .focus = focus};
    return moves;
}();

/// A step for each move, in single precision.
struct StepLanes {
    static constexpr std::size_t groups = (move_count + lane_count - 1) / lane_count;

    std::array<PointLanes, groups> points;

    void set(std::size_t move, cmplx step) {
        points[move / lane_count].x[move % lane_count] = static_cast<float>(step.real());
        points[move / lane_count].y[move % lane_count] = static_cast<float>(step.imag());
    }
};

/// How one player moves on one field. Make it from `World::setup()`, since a stage may bring its own ship.
struct Movement {
    explicit Movement(const Setup& setup);

    /// Makes it the movement of a step with these modifiers, in place of any others.
    void modify(const PlayerModifiers& wanted) {
        if (wanted != modifiers) set_modifiers(wanted);
    }

    /// Where a move ends, exactly as in the simulation.
    [[nodiscard]] cmplx step(cmplx pos, std::size_t move) const {
        return player_step(pos, move_inputs[move], spec, field, modifiers);
    }
    /// It holds the end of every move from `area`.
    [[nodiscard]] Area step(Area area) const;
    /// The greater of the two speeds, as it is scaled.
    [[nodiscard]] double own_speed() const { return std::max(spec.speed, spec.focused_speed) * modifiers.speed_scale; }

    cmplx field;
    PlayerSpec spec;
    Area bounds;
    PlayerModifiers modifiers{};
    double top_speed = 0;                     ///< No move goes farther, push included.
    std::array<cmplx, move_count> strides{};  ///< How far each move goes, away from the bounds.
    StepLanes stride_lanes{};

private:
    void set_modifiers(const PlayerModifiers& wanted);

    std::array<cmplx, move_count> plain_strides_{};
};

}  // namespace argand::solver
