#include "argand/game/game.hpp"

#include <algorithm>

#include "argand/game/ledger.hpp"

namespace argand {

const GameState* game_state(const World& world) {
    const auto* rules = dynamic_cast<const game::GameRules*>(world.rules());
    return rules == nullptr ? nullptr : rules->state();
}

namespace game {

Game::Game(World& world, const std::optional<Stock>& stock)
    : state{.stock = stock.value_or(Stock{})},
      items(world, state),
      enemies(world, state, items),
      ship(world, state, items),
      world_(&world),
      has_ship_(stock.has_value()),
      weapons_(world, state, enemies),
      first_actor_(world.pool(PoolKind::actors).born()) {}

Game& Game::of(Context ctx, Site site) {
    World& world = ctx.world();
    if (world.rules() == nullptr) world.set_rules(std::make_unique<GameRules>(std::nullopt));
    auto* rules = dynamic_cast<GameRules*>(world.rules());
    if (rules == nullptr) throw Fault(site, "a stage needs the shmup's rules, but this world has other rules");
    return rules->begin(world);
}

Input Game::before_motion(Input input) {
    begin_frame(state);
    return has_ship_ ? ship.steer(input) : input;
}

// The order settles ties. A phase that ends shields the ship, so a hit on that very frame counts for nothing.
void Game::before_tasks() {
    ship.spread_bomb();
    enemies.take_fire();
    if (boss_phase) judge_phase();
    if (has_ship_) {
        ship.meet_bullets();
        if (state.ship.on_field()) items.gather();
        weapons_.work();
    }
    if (world_->finished() && enemies.empty() && world_->bullets().size() == 0) state.cleared = true;
}

void Game::judge_phase() {
    if (!boss_phase->judge(state, enemies)) return;
    const Actor boss = boss_phase->boss();
    if (has_ship_) boss_phase->reward(state, items);
    boss_phase.reset();
    state.spell.reset();
    sweep_field(boss);
    rest(2);
}

void Game::sweep_field(const Actor& boss) {
    const Context ctx = world_->context();
    if (has_ship_) items.cancel(ctx.bullets());
    ctx.clear();
    for (const Actor actor : Selection(*world_, PoolKind::actors)) {
        if (actor.id() < first_actor_ || actor == boss || actor.is(gear::option)) continue;
        if (!actor.is(actors::unseen) && on_field(actor.pos()))
            report(state, {GameEvent::Kind::enemy_destroyed, actor.pos(), actor.color()});
        actor.kill();
    }
}

void Game::rest(int duration) {
    if (!has_ship_ || !state.ship.on_field()) return;
    state.ship.shield = std::max(state.ship.shield, duration);
    items.draw_in();
}

void Game::add_to(Digest& digest) const {
    game::add_to(digest, state);
    enemies.add_to(digest);
}

}  // namespace game
}  // namespace argand
