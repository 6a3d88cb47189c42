#pragma once

#include "argand/game/stage.hpp"
#include "argand/game/state.hpp"

namespace argand::game {

/// What falls for the player to collect. It draws no random numbers, so it never disturbs a stage's.
class Items {
public:
    Items(World& world, GameState& state) : world_(&world), state_(&state) {}

    void drop(const Drops& drops, cmplx from) const;
    /// Removes these bullets, and leaves a spark worth points for each one on the field.
    void cancel(const Selection& bullets) const;
    /// Sends every item that there is now flying to the ship, at full value.
    void attract_all();
    /// Lets them fall again.
    void release();
    /// Gives the ship what it touches on this frame.
    void collect();

private:
    void take(const Body& item) const;
    void add_power(cmplx pos) const;
    [[nodiscard]] std::int64_t value_of_point_item(const Body& item) const;

    World* world_;
    GameState* state_;
    std::uint64_t attracted_ = 0;  // Items with lower ids are flying to the ship.
};

}  // namespace argand::game
