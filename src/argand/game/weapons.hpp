#pragma once

#include <array>

#include "argand/game/ship.hpp"
#include "argand/game/ship_emitter.hpp"
#include "argand/game/state.hpp"

namespace argand::game {

/// Fires the ship's gun, and moves and fires its options.
class Weapons {
public:
    Weapons(World& world, GameState& state, const Ship& ship, ShipEmitter& emitter)
        : world_(&world), state_(&state), ship_(&ship), emitter_(&emitter) {}

    /// Once a frame, after motion.
    void update();

private:
    /// One run of a gun's task.
    struct GunTask {
        TaskHandle handle;
        std::uint64_t shots_before = 0;  ///< How many shots had been fired as it began.
        int ready = 0;                   ///< The first frame on which the next may begin.
    };

    void place_options();
    void fire_volleys();
    void run_tasks(bool firing);
    void keep_running(GunTask& run, const Actor& emitter, Task (*task)(Context)) const;
    void stop(GunTask& run) const;
    void sound_task_shots(bool firing);
    [[nodiscard]] Muzzle muzzle_at(cmplx pos) const;

    World* world_;
    GameState* state_;
    const Ship* ship_;
    ShipEmitter* emitter_;
    std::array<Actor, Stock::max_options> options_;
    int burst_ = 0;  // Frames left of the burst in progress.
    // The first frames on which the ship's gun and the options' may fire again.
    int gun_ready_ = 0;
    int options_ready_ = 0;
    GunTask gun_task_;
    std::array<GunTask, Stock::max_options> option_tasks_;
    std::uint64_t shots_sounded_ = 0;
};

}  // namespace argand::game
