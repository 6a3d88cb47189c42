#pragma once

#include <array>

#include "argand/game/enemies.hpp"

namespace argand::game {

/// The ship's guns, and the options that follow it and fire homing darts.
class Weapons {
public:
    Weapons(World& world, GameState& state, const Enemies& enemies)
        : world_(&world), state_(&state), enemies_(&enemies) {}

    /// Once a frame, after motion.
    void work();

private:
    void place_options();
    void fire_bolts() const;
    void fire_darts() const;

    World* world_;
    GameState* state_;
    const Enemies* enemies_;
    std::array<Actor, Stock::max_power / 100> options_;
    int burst_ = 0;  // Frames left of the burst in progress.
};

}  // namespace argand::game
