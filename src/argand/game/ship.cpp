#include "argand/game/ship.hpp"

#include <algorithm>

#include "argand/game/ledger.hpp"
#include "argand/math/functions.hpp"
#include "argand/world/world.hpp"

namespace argand::game {
namespace {

using Life = ShipState::Life;

constexpr std::int64_t graze_points = 500;
constexpr int power_lost = 60;
constexpr Drops spilt{.power = 8};
constexpr double bomb_reach = 760;  // More than the field's diagonal.
constexpr cmplx respawn_place(240, 500);

}  // namespace

Input Ship::steer(Input input) {
    ShipState& ship = state_->ship;
    ship.shield = std::max(0, ship.shield - 1);
    out_of_action_ = ship.life == Life::flying ? 0 : out_of_action_ + 1;
    if (ship.life == Life::struck && out_of_action_ > death_bomb_window) wreck();
    if (ship.life == Life::wrecked && out_of_action_ > death_bomb_window + respawn_delay) respawn();

    const bool pressed = !std::exchange(bomb_held_, input.bomb) && input.bomb;
    if (pressed && ship.on_field() && state_->stock.bombs > 0 && !state_->bomb) bomb();
    return ship.life == Life::flying ? input : Input{};
}

void Ship::meet_bullets() const {
    if (state_->ship.life != Life::flying) return;
    const cmplx pos = world_->player().pos;
    for (auto left = world_->bullets().grazed().size() + world_->lasers().grazes_now(); left > 0; --left) {
        ++state_->stock.graze;
        report(*state_, {GameEvent::Kind::graze, pos, colors::white, graze_points});
    }
    if (state_->ship.shield > 0 || world_->hits_now() == 0) return;
    state_->ship.life = Life::struck;
    forfeit_bonus(*state_);
    report(*state_, {GameEvent::Kind::ship_struck, pos, colors::red});
}

void Ship::bomb() const {
    --state_->stock.bombs;
    state_->ship = {Life::flying, std::max(state_->ship.shield, bomb_shield)};
    state_->bomb = {world_->player().pos};
    forfeit_bonus(*state_);
    report(*state_, {GameEvent::Kind::bomb, world_->player().pos, colors::cyan});
}

void Ship::spread_bomb() const {
    std::optional<BombState>& bomb = state_->bomb;
    if (!bomb) return;
    if (++bomb->age > BombState::duration) return bomb.reset();
    bomb->radius = bomb_reach * ease_out(static_cast<double>(bomb->age) / BombState::duration);
    items_->cancel(world_->context().within(bomb->centre, bomb->radius));
    world_->kill_lasers();
}

void Ship::wreck() const {
    Stock& stock = state_->stock;
    const cmplx pos = world_->player().pos;
    state_->ship.life = stock.lives > 0 ? Life::wrecked : Life::game_over;
    ++stock.misses;
    stock.lives = std::max(0, stock.lives - 1);
    stock.bombs = std::max(stock.bombs, Stock::default_bombs);
    stock.power = std::max(Stock::min_power, stock.power - power_lost);
    world_->context().clear();
    items_->let_go();
    items_->drop(spilt, lerp(pos, field_centre - 100i, 0.6));
    report(*state_, {GameEvent::Kind::ship_destroyed, pos, colors::cyan});
}

void Ship::respawn() const {
    state_->ship = {Life::flying, respawn_shield};
    world_->jump_player(respawn_place);
    report(*state_, {GameEvent::Kind::ship_returns, respawn_place, colors::cyan});
}

void Ship::revive() {
    if (state_->ship.life != Life::game_over) return;
    Stock& stock = state_->stock;
    stock.lives = Stock{}.lives;
    stock.power = Stock::max_power;
    stock.score = 0;
    ++stock.continues;
    state_->ship.life = Life::wrecked;
}

}  // namespace argand::game
