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

inline constexpr double player_speed = 5;
inline constexpr double player_focused_speed = 2.25;
/// How far inside the field the player stays.
inline constexpr double player_margin = 8;

/// The player is a point.
struct PlayerState {
    cmplx pos;
    cmplx moved{};  ///< Its last step.
    Input input{};
    cmplx from = pos;  ///< Where that step began.
    cmplx to = pos;  ///< Where it ended, and the next will begin. It is `pos`, unless the player has been placed since.
};

[[nodiscard]] constexpr cmplx within_player_bounds(cmplx pos) {
    constexpr cmplx margin(player_margin, player_margin);
    return clamp(pos, margin, field_size - margin);
}

/// Where one frame of `input` takes a player. Diagonals are no faster than straight lines. One that has been placed
/// beyond its bounds goes no farther out, and is not pulled in.
[[nodiscard]] constexpr cmplx player_step(cmplx pos, Input input) {
    const cmplx way(int{input.right} - int{input.left}, int{input.down} - int{input.up});
    const double speed = input.focus ? player_focused_speed : player_speed;
    const bool diagonal = way.real() != 0 && way.imag() != 0;
    const cmplx least(std::min(pos.real(), player_margin), std::min(pos.imag(), player_margin));
    const cmplx most(std::max(pos.real(), field_width - player_margin),
                     std::max(pos.imag(), field_height - player_margin));
    return clamp(pos + way * (diagonal ? speed / std::numbers::sqrt2 : speed), least, most);
}

}  // namespace argand
