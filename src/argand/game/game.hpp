#pragma once

#include <map>

#include "argand/game/boss_phase.hpp"
#include "argand/game/conversation.hpp"
#include "argand/game/enemies.hpp"
#include "argand/game/event_waits.hpp"
#include "argand/game/ship_control.hpp"
#include "argand/game/weapons.hpp"
#include "argand/world/world.hpp"

namespace argand::game {

/// A game's own numbers, by the keys of their names.
using Counters = std::map<std::int64_t, std::int64_t>;

/// One stage in play.
class Game {
public:
    /// With no stock there is no ship: the stage unfolds, and the player is only a point that it aims at.
    Game(World& world, const std::optional<Stock>& stock, Counters carried);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// The game of a context's world, which begins now if it had not.
    static Game& of(Context ctx, Site site);

    /// These throw a Fault at `site` if the descriptor is wrong.
    void set_ship(const Ship& ship, Site site);
    void set_scoring(const Scoring& scoring, Site site);

    Input before_motion(Input input);
    void before_tasks();
    void add_to(Digest& digest) const;

    /// Ends every bullet, laser and enemy but the boss, and spares what is the player's. The bullets leave sparks if
    /// there is a ship.
    void clear_field(const Actor& boss = {});
    /// Attracts every item to the ship, and shields it for a time.
    void protect_ship(int duration);
    void show_casting(const Body& body, int duration);
    [[nodiscard]] bool has_ship() const { return has_ship_; }

    GameState state;
    Items items;
    Enemies enemies;
    ShipControl ship_control;
    Conversation conversation;
    EventWaits event_waits;
    Counters counters;
    std::optional<Site> unplayed_stage;  ///< Where a Stage was made, until it is played.
    std::optional<BossPhase> boss_phase;

private:
    void start_own_tasks();
    void update_phase();
    void wait_for_last_bullets();

    World* world_;
    bool has_ship_;
    Ship ship_;
    ShipEmitter ship_emitter_;
    Weapons weapons_;
    std::uint64_t first_actor_;  // Older actors are not the stage's to clear.
    int frames_blocked_ = 0;     // Of the wait for the last bullets.
    bool own_tasks_started_ = false;
};

}  // namespace argand::game
