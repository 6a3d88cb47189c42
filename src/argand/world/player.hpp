#pragma once

#include <algorithm>
#include <numbers>

#include "argand/math/field.hpp"

namespace argand {

/// The buttons that are held on one frame. Opposite directions cancel.
struct Input {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool focus = false;
    bool fire = false;
    bool bomb = false;

    bool operator==(const Input&) const = default;
};

/// How the player moves and is touched. Speeds are in units a frame.
struct PlayerSpec {
    double speed = 5;
    double focused_speed = 2.25;
    double margin = 8;         ///< How far inside the field its buttons keep it.
    double hit_radius = 0;     ///< With 0 it is a point.
    double graze_radius = 20;  ///< A hitbox grazes it this near to its centre. With 0, nothing does.

    bool operator==(const PlayerSpec&) const = default;
};

/// A flag for each figure of a PlayerSpec.
struct PlayerFigures {
    bool speed = false;
    bool focused_speed = false;
    bool margin = false;
    bool hit_radius = false;
    bool graze_radius = false;

    bool operator==(const PlayerFigures&) const = default;
};

/// What a pattern does to one step of the player.
struct PlayerModifiers {
    static constexpr double max_speed_scale = 16;

    cmplx push{};            ///< It is added to the step.
    double speed_scale = 1;  ///< It multiplies both speeds, but not the push.

    bool operator==(const PlayerModifiers&) const = default;
};

struct PlayerState {
    cmplx pos;
    cmplx moved{};  ///< Its last step.
    Input input{};
    cmplx from = pos;  ///< Where that step began.
    cmplx to = pos;  ///< Where it ended, and the next will begin. It is `pos`, unless the player has been placed since.
    PlayerModifiers modifiers{};  ///< Those of its last step.
};

[[nodiscard]] constexpr cmplx within_player_bounds(cmplx pos, const PlayerSpec& spec, cmplx field) {
    const cmplx margin(spec.margin, spec.margin);
    return clamp(pos, margin, field - margin);
}

/// Where one frame of `input` takes a player. Diagonals are no faster than straight lines. One that has been placed
/// beyond its bounds goes no farther out, and is not pulled in.
[[nodiscard]] constexpr cmplx player_step(cmplx pos, Input input, const PlayerSpec& spec, cmplx field,
                                          const PlayerModifiers& modifiers = {}) {
    const cmplx way(int{input.right} - int{input.left}, int{input.down} - int{input.up});
    const double speed = (input.focus ? spec.focused_speed : spec.speed) * modifiers.speed_scale;
    const bool diagonal = way.real() != 0 && way.imag() != 0;
    const cmplx top_left(std::min(pos.real(), spec.margin), std::min(pos.imag(), spec.margin));
    const cmplx bottom_right(std::max(pos.real(), field.real() - spec.margin),
                             std::max(pos.imag(), field.imag() - spec.margin));
    return clamp(pos + way * (diagonal ? speed / std::numbers::sqrt2 : speed) + modifiers.push, top_left, bottom_right);
}

}  // namespace argand
