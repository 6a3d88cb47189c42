#include "argand/game/boss_phase.hpp"

#include "argand/game/ledger.hpp"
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

std::int64_t BossPhase::full_bonus(Difficulty difficulty) {
    return 500'000 * (static_cast<std::int64_t>(difficulty) + 1);
}

void BossPhase::run_clock(GameState& state) const {
    const int left = --state.boss->frames_left;
    if (left > 0 && left <= 5 * 60 && left % 60 == 0) report(state, {GameEvent::Kind::timer_warning, state.boss->pos});
    if (!state.spell || state.spell->bonus == 0 || survival_) return;
    state.spell->bonus = full_bonus(boss_.world().setup().difficulty) * (duration_ + left) / (20 * duration_) * 10;
}

bool BossPhase::judge(GameState& state, Enemies& enemies) {
    run_clock(state);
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
