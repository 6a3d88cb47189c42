#pragma once

#include "argand/game/boss_phase.hpp"
#include "argand/game/ship.hpp"
#include "argand/game/weapons.hpp"
#include "argand/world/world.hpp"

namespace argand::game {

/// One stage in play.
class Game {
public:
    /// With no stock there is no ship: the stage unfolds, and the player is only a point that it aims at.
    Game(World& world, const std::optional<Stock>& stock);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// The game of a context's world, which begins now if it had not.
    static Game& of(Context ctx, Site site);

    Input before_motion(Input input);
    void before_tasks();
    void add_to(Digest& digest) const;

    /// Ends every bullet, laser and enemy but the boss. The bullets leave sparks if there is a ship.
    void sweep_field(const Actor& boss = {});
    /// Draws every item to the ship, and keeps it from harm for a time.
    void rest(int duration);
    [[nodiscard]] bool has_ship() const { return has_ship_; }

    GameState state;
    Items items;
    Enemies enemies;
    Ship ship;
    std::optional<BossPhase> boss_phase;

private:
    void judge_phase();

    World* world_;
    bool has_ship_;
    Weapons weapons_;
    std::uint64_t first_actor_;  // Older actors are not the stage's to sweep.
};

/// The shmup's rules. They change nothing, not even the checksum, until the pattern uses a word of stage.hpp.
class GameRules final : public Rules {
public:
    explicit GameRules(const std::optional<Stock>& stock) : stock_(stock) {}

    Input before_motion(World& /*world*/, Input input) override { return game_ ? game_->before_motion(input) : input; }
    void before_tasks(World& /*world*/) override {
        if (game_) game_->before_tasks();
    }
    void add_to(Digest& digest) const override {
        if (game_) game_->add_to(digest);
    }
    [[nodiscard]] bool depends_on_player() const override { return stock_.has_value(); }

    Game& begin(World& world) { return game_ ? *game_ : game_.emplace(world, stock_); }
    [[nodiscard]] const GameState* state() const { return game_ ? &game_->state : nullptr; }

private:
    std::optional<Stock> stock_;
    std::optional<Game> game_;
};

}  // namespace argand::game
