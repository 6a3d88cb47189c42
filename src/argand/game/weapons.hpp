#pragma once

#include <array>

#include "argand/game/ship.hpp"
#include "argand/game/state.hpp"

namespace argand::game {

/// Fires the ship's gun, and moves and fires its options.
class Weapons {
public:
    Weapons(World& world, GameState& state, const Ship& ship) : world_(&world), state_(&state), ship_(&ship) {}

    /// Once a frame, after motion.
    void update();
    [[nodiscard]] bool is_option(const Actor& actor) const;

private:
    void place_options();
    void fire();
    [[nodiscard]] Muzzle muzzle_at(cmplx pos) const;

    World* world_;
    GameState* state_;
    const Ship* ship_;
    std::array<Actor, Stock::max_options> options_;
    int burst_ = 0;  // Frames left of the burst in progress.
    // The first frames on which the ship's gun and the options' may fire again.
    int gun_ready_ = 0;
    int options_ready_ = 0;
};

}  // namespace argand::game
