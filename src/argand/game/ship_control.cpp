#include "argand/game/ship_control.hpp"

#include <algorithm>

#include "argand/game/state_changes.hpp"
#include "argand/math/functions.hpp"
#include "argand/world/world.hpp"

namespace argand::game {
namespace {

using Life = ShipState::Life;

// On the default field it is 760, a little more than the diagonal.
double reach_across(cmplx field) { return 760 * (length(field) / length(field_size)); }

}  // namespace

Input ShipControl::steer(Input input) {
    const Ship::Death& death = ship_->death;
    ShipState& ship = state_->ship;
    ship.shield = std::max(0, ship.shield - 1);
    frames_since_hit_ = ship.life == Life::flying ? 0 : frames_since_hit_ + 1;
    if (ship.life == Life::struck && frames_since_hit_ > death.bomb_window) destroy();
    if (ship.life == Life::wrecked && frames_since_hit_ > death.bomb_window + death.delay) respawn();

    const bool pressed = !std::exchange(bomb_held_, input.bomb) && input.bomb;
    if (pressed && ship.on_field() && state_->stock.bombs > 0 && !state_->bomb && !state_->dialogue) start_bomb();
    if (ship.life == Life::flying) return input;
    world_->cancel_push();
    return {};
}

void ShipControl::handle_collisions() const {
    if (state_->ship.life != Life::flying || state_->dialogue) return;
    const cmplx pos = world_->player().pos;
    for (auto left = world_->bullets().grazed().size() + world_->lasers().grazes_now(); left > 0; --left) {
        ++state_->stock.graze;
        report(*state_, {GameEvent::Kind::graze, pos, colors::white, state_->scoring.graze});
    }
    if (state_->ship.shield > 0 || world_->hits_now() == 0) return;
    state_->ship.life = Life::struck;
    forfeit_bonus(*state_);
    report(*state_, {GameEvent::Kind::ship_struck, pos, colors::red});
}

void ShipControl::start_bomb() const {
    --state_->stock.bombs;
    const int duration = ship_->bomb == nullptr ? ship_->ring.duration : 0;
    state_->ship = {Life::flying, std::max(state_->ship.shield, duration + ship_->bomb_shield)};
    state_->bomb = {world_->player().pos, duration};
    forfeit_bonus(*state_);
    report(*state_, {GameEvent::Kind::bomb, world_->player().pos, colors::cyan});
}

void ShipControl::update_bomb() {
    if (state_->bomb) ship_->bomb != nullptr ? run_bomb_task() : grow_ring();
}

void ShipControl::run_bomb_task() {
    if (++state_->bomb->age == 1)
        bomb_task_ = emitter_->actor().spawn(ship_->bomb);
    else if (!bomb_task_.alive())
        return state_->bomb.reset();
    state_->ship.shield = std::max(state_->ship.shield, ship_->bomb_shield + 1);
}

void ShipControl::grow_ring() const {
    std::optional<BombState>& bomb = state_->bomb;
    if (++bomb->age > bomb->duration) return bomb.reset();
    const double reach = ship_->ring.reach.value_or(reach_across(world_->setup().field));
    bomb->radius = reach * ease_out(static_cast<double>(bomb->age) / bomb->duration);
    items_->cancel(world_->context().within(bomb->centre, bomb->radius).clearable());
    world_->kill_lasers();
}

void ShipControl::destroy() const {
    const Ship::Death& death = ship_->death;
    Stock& stock = state_->stock;
    const cmplx pos = world_->player().pos;
    state_->ship.life = stock.lives > 0 ? Life::wrecked : Life::game_over;
    ++stock.misses;
    stock.lives = std::max(0, stock.lives - 1);
    stock.bombs = std::max(stock.bombs, death.bombs);
    stock.power = std::max(Stock::min_power, stock.power - death.power_lost);
    world_->context().clear();
    items_->release();
    items_->drop({.power = death.power_items}, lerp(pos, fit_to_field(world_->setup().field, {240, 180}), 0.6));
    report(*state_, {GameEvent::Kind::ship_destroyed, pos, colors::cyan});
}

void ShipControl::respawn() const {
    const Setup& setup = world_->setup();
    const cmplx place = within_player_bounds(default_player(setup.field), setup.player_spec, setup.field);
    state_->ship = {Life::flying, ship_->death.shield};
    world_->jump_player(place);
    world_->cancel_push();  // It was meant for the wreck.
    report(*state_, {GameEvent::Kind::ship_returns, place, colors::cyan});
}

void ShipControl::take_continue() {
    Stock& stock = state_->stock;
    stock.lives = Stock{}.lives;
    stock.power = Stock::max_power;
    stock.score = 0;
    ++stock.continues;
    state_->ship.life = Life::wrecked;
}

}  // namespace argand::game
