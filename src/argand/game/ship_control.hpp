#pragma once

#include "argand/game/items.hpp"
#include "argand/game/ship.hpp"
#include "argand/game/ship_emitter.hpp"

namespace argand::game {

/// Runs the ship's bombs, deaths and returns.
class ShipControl {
public:
    ShipControl(World& world, GameState& state, Items& items, const Ship& ship, ShipEmitter& emitter)
        : world_(&world), state_(&state), items_(&items), ship_(&ship), emitter_(&emitter) {}

    /// Before motion: runs its timers and reads the bomb button. Returns the input by which the ship moves.
    Input steer(Input input);
    /// After motion: scores the grazes, and takes a hit.
    void handle_collisions() const;
    /// After motion: the bomb's task starts or ends; or its ring grows, and cancels what is in it.
    void update_bomb();
    /// After the game is over: fresh lives and full power, for the price of the score.
    void take_continue();

private:
    void start_bomb() const;
    void run_bomb_task();
    void grow_ring() const;
    void destroy() const;
    void respawn() const;

    World* world_;
    GameState* state_;
    Items* items_;
    const Ship* ship_;
    ShipEmitter* emitter_;
    TaskHandle bomb_task_;
    int frames_since_hit_ = 0;  // It is 0 while the ship flies.
    bool bomb_held_ = false;
};

}  // namespace argand::game
