#pragma once

#include "argand/game/enemies.hpp"
#include "argand/world/actor_control.hpp"

namespace argand::game {

/// One phase of a boss, from its first shot to its end.
class BossPhase {
public:
    /// Makes the boss an enemy and starts the timer. `state.boss` must be set, and `state.spell` if the phase is a
    /// card.
    BossPhase(const Actor& boss, const Phase& phase, GameState& state, Enemies& enemies);

    /// Once a frame. When the phase is over, stops the tasks that the boss was given in it, makes it harmless and
    /// returns true.
    bool update(GameState& state, Enemies& enemies);
    /// The phase's items and bonus. A boss that falls on the frame of the time-out is beaten.
    void reward(GameState& state, const Items& items) const;
    [[nodiscard]] const Actor& boss() const { return boss_; }

private:
    void run_timer(GameState& state) const;

    Actor boss_;
    Drops drops_;
    int duration_;
    bool survival_;
    TaskMark older_tasks_;  // As the phase began.
};

}  // namespace argand::game
