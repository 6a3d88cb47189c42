#include "argand/game/stage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "argand/game/encounter.hpp"
#include "argand/game/game.hpp"
#include "argand/game/ledger.hpp"

namespace argand::game {
namespace {

constexpr int max_drops = 1000;
constexpr int max_seconds = 3600;
constexpr int longest_mop_up = 10 * 60;
constexpr int closing_duration = 200;

void check(const Drops& drops, Site site) {
    for (const int count : {drops.power, drops.points, drops.lives, drops.bombs})
        if (count < 0 || count > max_drops) refuse(site, "each count of drops", "from 0 to 1000", count);
}

void check(const Phase& phase, Site site) {
    if (phase.attack == nullptr) throw Fault(site, "each phase needs an .attack");
    if (phase.health < 1) refuse(site, "a phase's health", "at least 1", phase.health);
    if (phase.seconds < 1 || phase.seconds > max_seconds)
        refuse(site, "a phase's seconds", "from 1 to 3600", phase.seconds);
    if (!on_field(phase.place))
        throw Fault(site, fmt::format("a phase's place must be on the field, not ({}, {})", phase.place.real(),
                                      phase.place.imag()));
    check(phase.drops, site);
}

/// The parts to play, counted from 1, both included.
struct PartRange {
    int from;
    int to;
};

PartRange chosen_parts(Context ctx, const std::vector<Part>& parts, Site site) {
    const int count = static_cast<int>(parts.size());
    const int from = ctx.param("from", 1, 1, count, site);
    const int to = ctx.param("to", count, from, count, site);
    int card =
        ctx.param("card", 0, 0, static_cast<int>(std::ranges::count(parts, Part::Kind::spell, &Part::kind)), site);
    for (int number = 0; const Part& part : parts)
        if (++number, part.kind == Part::Kind::spell && --card == 0) return {number, number};
    return {from, to};
}

// The pause gives the last enemies time to come onto the field.
Task send_waves(Context ctx, const Game& game, Task (*script)(Context)) {
    const TaskHandle waves = ctx.spawn(script);
    co_await waves.finished();
    co_await frames(60);
    for (int left = longest_mop_up; left > 0 && game.enemies.nearest(0).alive(); --left) co_await frames(1);
}

Task close(Game& game, Difficulty difficulty) {
    game.sweep_field();
    game.rest(closing_duration + 1);
    const Stock& stock = game.state.stock;
    const std::int64_t bonus =
        (static_cast<std::int64_t>(difficulty) + 1) * (100'000 * stock.lives + 25'000 * stock.bombs + 250'000);
    if (game.has_ship())
        award(game.state, "Stage clear", {GameEvent::Kind::stage_cleared, field_centre, colors::gold, bonus});
    co_await frames(closing_duration);
}

}  // namespace

Actor enemy(Context ctx, const Enemy& kind, Site site) {
    if (kind.health < 1) refuse(site, "an enemy's health", "at least 1", kind.health);
    check(kind.drops, site);
    Game& game = Game::of(ctx, site);
    const Shot shot{.type = kind.type,
                    .pos = kind.pos,
                    .move = kind.move,
                    .color = kind.color,
                    .steps = kind.steps,
                    .task = kind.task,
                    .scale = kind.scale};
    const Actor actor = add_idle_actor(ctx, shot, site);
    // Stage 3 flings a wheel of enemies off its hub as that is culled, and its replays must play for ever.
    stop_holding_anchor(actor);
    game.enemies.add({actor, kind.health, kind.drops}, site);
    start_body(actor, shot, site);
    return actor;
}

Stage::Stage(Context ctx, const Setting& setting, Site site) : ctx_(ctx), setting_(setting) {
    GameState& state = Game::of(ctx, site).state;
    if (!state.parts.empty()) throw Fault(site, "a pattern can have only one Stage");
    state.title = setting.title;
    state.background = setting.background;
}

void Stage::waves(const std::string& name, Task (*script)(Context), Site site) {
    if (script == nullptr) throw Fault(site, "waves need a script");
    scenes_.push_back({.script = script, .site = site});
    Game::of(ctx_, site).state.parts.push_back({Part::Kind::waves, name});
}

void Stage::boss(const Boss& boss, const std::vector<Phase>& phases, Site site) {
    if (phases.empty()) throw Fault(site, "a boss needs at least one phase");
    for (const Phase& phase : phases) check(phase, site);
    scenes_.push_back({.boss = boss, .phases = phases, .site = site});
    std::vector<Part>& parts = Game::of(ctx_, site).state.parts;
    for (const Phase& phase : phases)
        parts.push_back(phase.spell.empty() ? Part{Part::Kind::attack, boss.name}
                                            : Part{Part::Kind::spell, phase.spell});
}

Task Stage::play(Site site) const {
    if (scenes_.empty()) throw Fault(site, "the stage has no waves and no boss");
    Game& game = Game::of(ctx_, site);
    const auto [from, to] = chosen_parts(ctx_, game.state.parts, site);
    if (from == 1 && scenes_[0].script != nullptr && !setting_.title.empty()) {
        announce(ctx_, setting_.heading, setting_.title);
        co_await frames(120);
    }
    int next = 1;
    for (const Scene& scene : scenes_) {
        const int count = std::max(1, static_cast<int>(scene.phases.size()));
        const int own = std::exchange(next, next + count);
        const int first = std::max(own, from), chosen = std::min(next, to + 1) - first;
        if (chosen < 1) continue;
        game.state.part = first;
        if (scene.script != nullptr) {
            co_await send_waves(ctx_, game, scene.script);
        } else {
            const auto phases = std::span(scene.phases)
                                    .subspan(static_cast<std::size_t>(first - own), static_cast<std::size_t>(chosen));
            const Encounter encounter{&scene.boss, phases, first, chosen == count, scene.site};
            co_await meet(ctx_, encounter);
        }
    }
    if (to + 1 == next && from == 1) co_await close(game, ctx_.difficulty());
    game.state.cleared = true;
}

void wander(Context ctx) {
    constexpr cmplx min(130, 90), max(350, 170);
    const cmplx stride = ctx.rng().in_box(-90.0 - 30i, 90.0 + 30i);
    // A stride that would leave the box is taken the other way, so the boss does not cling to an edge.
    const cmplx ahead = ctx.pos() + stride;
    const cmplx goal = clamp(ahead, min, max) == ahead ? ahead : clamp(ctx.pos() - stride, min, max);
    ctx.emitter().set_move(move_towards(goal, 0.06));
}

void announce(Context ctx, const std::string& heading, const std::string& text, Duration duration) {
    if (duration.count < 1) refuse(duration.site, "an announcement's duration", "at least 1 frame", duration.count);
    show(Game::of(ctx, duration.site).state, {Caption::Kind::title, heading, text, duration.count});
}

}  // namespace argand::game
