#include "argand/analysis/solver/moves.hpp"

#include <algorithm>

namespace argand::solver {

Movement::Movement(const Setup& setup)
    : field(setup.field),
      spec(setup.player_spec),
      bounds(player_bounds(setup)),
      top_speed(std::max(spec.speed, spec.focused_speed)) {
    PlayerSpec unbounded = spec;
    unbounded.margin = -top_speed;  // On a small field, even a step from the centre could reach the bounds.
    for (std::size_t move = 0; move < move_count; ++move) {
        strides[move] = player_step(field / 2, move_inputs[move], unbounded, field) - field / 2;
        stride_lanes.set(move, strides[move]);
    }
}

}  // namespace argand::solver
