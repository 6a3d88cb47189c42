#include "argand/game/boss_phase.hpp"

#include <algorithm>

#include "argand/game/state_changes.hpp"
#include "argand/world/world.hpp"

namespace argand::game {

BossPhase::BossPhase(const Actor& boss, const Phase& phase, GameState& state, Enemies& enemies)
    : boss_(boss),
      drops_(phase.drops),
      duration_(60 * phase.seconds),
      survival_(phase.survival),
      older_tasks_(task_mark(boss.world())) {
    state.boss->fighting = true;
    state.boss->survival = survival_;
    state.boss->health = 1;
    state.boss->frames_left = duration_;
    if (!survival_) enemies.add({.actor = boss, .health = phase.health, .boss = true});
}

void BossPhase::run_timer(GameState& state) const {
    const int left = --state.boss->frames_left;
    if (left > 0 && left <= 5 * 60 && left % 60 == 0) report(state, {GameEvent::Kind::timer_warning, state.boss->pos});
    if (!state.spell || state.spell->bonus == 0 || survival_) return;
    const std::int64_t full = scaled_bonus(state.scoring.capture, boss_.world().setup().difficulty);
    const int unit = score_unit(full);
    state.spell->bonus = std::max<std::int64_t>(1, full * (duration_ + left) / (2 * unit * duration_)) * unit;
}

bool BossPhase::update(GameState& state, Enemies& enemies) {
    if (!state.dialogue) run_timer(state);
    BossState& shown = *state.boss;
    shown.health = enemies.health(boss_);
    if (shown.health > 0 && shown.frames_left > 0 && boss_.alive()) return false;

    shown.fighting = false;
    enemies.remove(boss_);
    cancel_tasks_since(boss_, older_tasks_);
    report(state, {GameEvent::Kind::phase_ended, shown.pos, shown.color});
    return true;
}

void BossPhase::reward(GameState& state, const Items& items) const {
    const BossState& shown = *state.boss;
    const bool won = shown.health == 0 || survival_;
    if (won) items.drop(drops_, shown.pos);
    if (!state.spell) return;
    if (won && state.spell->bonus > 0) {
        ++state.stock.captures;
        award(state, "Spell card captured",
              {GameEvent::Kind::spell_captured, shown.pos, shown.color, state.spell->bonus});
    } else {
        report(state, {GameEvent::Kind::spell_failed, shown.pos, shown.color});
        show(state, {Caption::Kind::result, "Spell card", won ? "No bonus" : "Time out", 100});
    }
}

}  // namespace argand::game
