#include "argand/world/player_handle.hpp"

#include "argand/world/world_state.hpp"

namespace argand {

cmplx Player::pos() const { return world_->state().read_player().pos; }
cmplx Player::vel() const { return world_->state().read_player().moved; }
bool Player::focused() const { return world_->state().read_player().input.focus; }

// None of these looks at the player, so a wind leaves the solver's proofs exact.
void Player::push(cmplx v, Site site) const {
    cmplx& push = world_->state().player_modifiers.push;
    const cmplx sum = push + v;
    if (!is_finite(sum)) refuse(site, "a push", "finite", std::isfinite(sum.real()) ? sum.imag() : sum.real());
    push = sum;
}

void Player::set_speed_scale(double scale, Site site) const {
    if (!(scale >= 0 && scale <= PlayerModifiers::max_speed_scale))
        refuse(site, "the player's speed scale", "from 0 to 16", scale);
    world_->state().player_modifiers.speed_scale = scale;
}

double Player::speed_scale() const { return world_->player_modifiers().speed_scale; }

}  // namespace argand
