#include "argand/world/player_handle.hpp"

#include "argand/world/world_state.hpp"

namespace argand {

cmplx Player::pos() const { return world_->state().read_player().pos; }
cmplx Player::vel() const { return world_->state().read_player().moved; }
bool Player::focused() const { return world_->state().read_player().input.focus; }

}  // namespace argand
