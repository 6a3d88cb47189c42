#include "argand/game/game.hpp"

#include <algorithm>
#include <utility>

#include "argand/base/warning_log.hpp"
#include "argand/game/state_changes.hpp"
#include "argand/game/validation.hpp"

namespace argand::game {

Game::Game(World& world, const std::optional<Stock>& stock, Counters carried)
    : state{.stock = stock.value_or(Stock{})},
      items(world, state),
      enemies(world, state, items),
      ship_control(world, state, items, ship_, ship_emitter_),
      conversation(state, stock.has_value()),
      event_waits(state),
      counters(std::move(carried)),
      world_(&world),
      has_ship_(stock.has_value()),
      ship_emitter_(world),
      weapons_(world, state, ship_, ship_emitter_),
      first_actor_(world.pool(PoolKind::actors).born()) {}

void Game::set_ship(const Ship& ship, Site site) {
    validate(ship, site);
    world_->propose_player_spec(ship.spec(), site);
    ship_ = ship;
    state.ship_sprite = ship.sprite;
    state.ship_color = ship.tint();
    state.hero = ship.who;
    if (state.hero.name.empty()) state.hero.name = ship.name;
    if (!state.hero.color && ship.tint() != colors::white) state.hero.color = ship.tint();
}

void Game::set_scoring(const Scoring& scoring, Site site) {
    const cmplx field = world_->setup().field;
    validate(scoring, field, site);
    state.scoring = scoring;
    state.collection_line = scoring.collection_line.value_or(fit_to_field(field, 170i).imag());
}

Input Game::before_motion(Input input) {
    begin_frame(state);
    std::erase_if(state.casts, [&](const GameState::Cast& cast) { return cast.until <= world_->frame(); });
    input = conversation.read(input);
    return has_ship_ ? ship_control.steer(input) : input;
}

// The order settles ties. A phase that ends shields the ship, so a hit on that very frame counts for nothing.
void Game::before_tasks() {
    ship_emitter_.rejoin_ship();
    if (has_ship_ && !std::exchange(own_tasks_started_, true)) start_own_tasks();
    ship_control.update_bomb();
    enemies.apply_damage(ship_.ring.damage);
    if (boss_phase) update_phase();
    if (has_ship_) {
        ship_control.handle_collisions();
        if (state.ship.on_field()) items.collect();
        weapons_.update();
        event_waits.wake_tasks();
    }
    if (world_->finished() && unplayed_stage && !state.parts.empty())
        WarningLog::add(*std::exchange(unplayed_stage, {}),
                        "this stage is never played; end its task with co_await stage.play();");
    if (world_->finished() && enemies.empty() && !state.cleared) wait_for_last_bullets();
}

// Not on frame 0, when the stage may yet name a ship or a scoring of its own.
void Game::start_own_tasks() {
    for (const auto task : {state.scoring.task, ship_.task})
        if (task != nullptr) ship_emitter_.actor().spawn(task);
}

void Game::show_casting(const Body& body, int duration) {
    if (body.ref().pool_kind != PoolKind::actors) return;
    const int now = world_->frame(), until = now + std::min(duration, forever - now);
    const auto place = std::ranges::lower_bound(state.casts, body.id(), {}, &GameState::Cast::actor);
    if (place != state.casts.end() && place->actor == body.id())
        place->until = until;
    else
        state.casts.insert(place, {body.id(), now, until});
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
        if (actor.id() < first_actor_ || actor == boss || is_players(actor)) continue;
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
    conversation.add_to(digest);
    for (const auto& [key, value] : counters)
        if (value != 0) digest.add(key, value);
}

}  // namespace argand::game
