#include "argand/game/game.hpp"

#include <algorithm>

#include "argand/game/state_changes.hpp"
#include "argand/game/validation.hpp"

namespace argand::game {

Game::Game(World& world, const std::optional<Stock>& stock)
    : state{.stock = stock.value_or(Stock{})},
      items(world, state),
      enemies(world, state, items),
      ship_control(world, state, items, ship_),
      world_(&world),
      has_ship_(stock.has_value()),
      weapons_(world, state, ship_),
      first_actor_(world.pool(PoolKind::actors).born()) {}

void Game::set_ship(const Ship& ship, Site site) {
    validate(ship, site);
    world_->propose_player_spec(ship.spec(), site);
    ship_ = ship;
    state.ship_sprite = ship.sprite;
    state.ship_color = ship.tint();
}

void Game::set_scoring(const Scoring& scoring, Site site) {
    const cmplx field = world_->setup().field;
    validate(scoring, field, site);
    state.scoring = scoring;
    state.collection_line = scoring.collection_line.value_or(fit_to_field(field, 170i).imag());
}

Input Game::before_motion(Input input) {
    begin_frame(state);
    return has_ship_ ? ship_control.steer(input) : input;
}

// The order settles ties. A phase that ends shields the ship, so a hit on that very frame counts for nothing.
void Game::before_tasks() {
    ship_control.update_bomb();
    enemies.apply_damage(ship_.ring.damage);
    if (boss_phase) update_phase();
    if (has_ship_) {
        ship_control.handle_collisions();
        if (state.ship.on_field()) items.collect();
        weapons_.update();
    }
    if (world_->finished() && enemies.empty() && !state.cleared) wait_for_last_bullets();
}

// No script is left to end a time stop or to take an unclearable bullet, so the wait for those has a limit.
void Game::wait_for_last_bullets() {
    constexpr int max_blocked = 10 * 60;
    const Selection bullets = world_->context().bullets();
    if (world_->time_is_stopped() || bullets.clearable().count() < bullets.count()) ++frames_blocked_;
    state.cleared = bullets.empty() || frames_blocked_ >= max_blocked;
}

void Game::update_phase() {
    if (!boss_phase->update(state, enemies)) return;
    const Actor boss = boss_phase->boss();
    if (has_ship_) boss_phase->reward(state, items);
    boss_phase.reset();
    state.spell.reset();
    clear_field(boss);
    protect_ship(2);
}

void Game::clear_field(const Actor& boss) {
    const Context ctx = world_->context();
    if (has_ship_) items.cancel(ctx.bullets());
    world_->end_phase();
    for (const Actor actor : Selection(*world_, PoolKind::actors)) {
        if (actor.id() < first_actor_ || actor == boss || weapons_.is_option(actor)) continue;
        if (!actor.is(actors::unseen) && ctx.on_field(actor.pos()))
            report(state, {GameEvent::Kind::enemy_destroyed, actor.pos(), actor.color()});
        actor.kill();
    }
}

void Game::protect_ship(int duration) {
    if (!has_ship_ || !state.ship.on_field()) return;
    state.ship.shield = std::max(state.ship.shield, duration);
    items.attract_all();
}

void Game::add_to(Digest& digest) const {
    game::add_to(digest, state);
    enemies.add_to(digest);
}

}  // namespace argand::game
