#include "argand/analysis/solver/moves.hpp"

namespace argand::solver {

Movement::Movement(const Setup& setup) : field(setup.field), spec(setup.player_spec), bounds(player_bounds(setup)) {
    PlayerSpec unbounded = spec;
    unbounded.margin = -own_speed();  // On a small field, even a step from the centre could reach the bounds.
    for (std::size_t move = 0; move < move_count; ++move)
        plain_strides_[move] = player_step(field / 2, move_inputs[move], unbounded, field) - field / 2;
    set_modifiers({});
}

void Movement::set_modifiers(const PlayerModifiers& wanted) {
    modifiers = wanted;
    // Any longer push ends at the same wall.
    const cmplx longest = field + cmplx(own_speed(), own_speed());
    modifiers.push = clamp(wanted.push, -longest, longest);
    top_speed = own_speed() + length(modifiers.push);
    for (std::size_t move = 0; move < move_count; ++move) {
        strides[move] = plain_strides_[move] * modifiers.speed_scale + modifiers.push;
        stride_lanes.set(move, strides[move]);
    }
}

Area Movement::step(Area area) const {
    const cmplx spread(own_speed(), own_speed());
    return {bounds.nearest_to(area.min + modifiers.push - spread),
            bounds.nearest_to(area.max + modifiers.push + spread)};
}

}  // namespace argand::solver
