#include "argand/game/game_rules.hpp"

#include "argand/game/session.hpp"

namespace argand {

const GameState* game_state(const World& world) {
    const auto* rules = dynamic_cast<const game::GameRules*>(world.rules());
    return rules == nullptr ? nullptr : rules->state();
}

namespace game {

Game& Game::of(Context ctx, Site site) {
    World& world = ctx.world();
    if (world.rules() == nullptr) world.set_rules(std::make_unique<GameRules>(std::nullopt));
    auto* rules = dynamic_cast<GameRules*>(world.rules());
    if (rules == nullptr) throw Fault(site, "a stage needs the shmup's rules, but this world has other rules");
    return rules->begin(world);
}

Game& GameRules::begin(World& world) {
    if (game_) return *game_;
    game_.emplace(world, stock_, counters_);
    game_->set_ship(ship_, site_);
    game_->set_scoring(scoring_, site_);
    return *game_;
}

Input GameRules::before_motion(World& /*world*/, Input input) { return game_ ? game_->before_motion(input) : input; }

void GameRules::before_tasks(World& /*world*/) {
    if (game_) game_->before_tasks();
}

void GameRules::add_to(Digest& digest) const {
    if (game_) game_->add_to(digest);
}

// A stage is not cleared while its ship is down, so it is never both cleared and lost.
Outcome GameRules::outcome() const {
    if (!game_ || !stock_) return Outcome::playing;
    const GameState& state = game_->state;
    if (state.ship.life == ShipState::Life::game_over) return Outcome::game_over;
    return state.cleared && state.ship.life == ShipState::Life::flying ? Outcome::cleared : Outcome::playing;
}

// Each counter follows the stock, as its key and its value.
CarriedState GameRules::carried() const {
    CarriedState state = to_state(game_->state.stock);
    for (const auto& [key, value] : game_->counters) state.insert(state.end(), {key, value});
    return state;
}

void GameRules::resume(World& /*world*/) { game_->ship_control.take_continue(); }

void GameRules::summarize(Summary& summary) const {
    if (!game_ || !stock_) return;
    const Stock& stock = game_->state.stock;
    summary.score = stock.score;
    summary.continues = stock.continues;
    summary.hits = static_cast<std::uint64_t>(stock.misses);
    summary.grazes = static_cast<std::uint64_t>(stock.graze);
}

}  // namespace game
}  // namespace argand
