#include "argand/game/stage.hpp"

#include <algorithm>

#include "argand/game/default_music.hpp"
#include "argand/game/encounter.hpp"
#include "argand/game/game.hpp"
#include "argand/game/state_changes.hpp"
#include "argand/game/validation.hpp"

namespace argand::game {
namespace {

constexpr int max_wait_for_enemies = 10 * 60;
constexpr int closing_duration = 200;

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
    for (int left = max_wait_for_enemies; left > 0 && game.enemies.nearest(0).alive(); --left) co_await frames(1);
}

Task show_title(Context ctx, const Setting& setting) {
    if (setting.title.empty()) co_return;
    announce(ctx, setting.heading, setting.title);
    co_await frames(120);
}

// With no boss on the field.
Task talk_alone(Context ctx, Game& game, TalkScripts scripts, Site site) {
    if (scripts.empty()) co_return;
    game.clear_field();
    co_await play_talks(ctx, scripts, site);
}

Task finish_stage(Context ctx, Game& game) {
    game.clear_field();
    game.protect_ship(closing_duration + 1);
    const Stock& stock = game.state.stock;
    const Scoring& scoring = game.state.scoring;
    const std::int64_t bonus = scaled_bonus(
        scoring.clear + scoring.clear_per_life * stock.lives + scoring.clear_per_bomb * stock.bombs, ctx.difficulty());
    if (game.has_ship())
        award(game.state, "Stage clear", {GameEvent::Kind::stage_cleared, ctx.field_centre(), colors::gold, bonus});
    co_await frames(closing_duration);
}

}  // namespace

Actor enemy(Context ctx, const Enemy& kind, Site site) {
    validate(kind, site);
    Game& game = Game::of(ctx, site);
    const BulletType type = with_sprite(*kind.type, kind.sprite);
    const Shot shot{.type = type,
                    .pos = kind.pos,
                    .move = kind.move,
                    .color = kind.color,
                    .steps = kind.steps,
                    .task = kind.task,
                    .scale = kind.scale};
    const Actor actor = add_idle_actor(ctx, shot, site);
    // Released stages rely on this: their enemies fly straight on when what they circle is culled.
    stop_holding_anchor(actor);
    set_players(actor, false);
    game.enemies.add({actor, kind.health, kind.drops}, site);
    start_body(actor, shot, site);
    return actor;
}

Actor nearest_enemy(Context ctx, cmplx point, Site site) { return Game::of(ctx, site).enemies.nearest(point); }

Stage::Stage(Context ctx, const Setting& setting, Site site) : ctx_(ctx), setting_(setting) {
    Game& game = Game::of(ctx, site);
    if (!game.state.parts.empty()) throw Fault(site, "a pattern can have only one Stage");
    if (setting.ship && ctx.frame() > 0) throw Fault(site, "a Stage that names a ship must be made on frame 0");
    if (setting.ship) game.set_ship(*setting.ship, site);
    if (setting.scoring) game.set_scoring(*setting.scoring, site);
    game.unplayed_stage = site;
    game.state.title = setting.title;
    game.state.background = setting.background;
    game.state.music = music();
}

MusicName Stage::music() const { return setting_.music.value_or(default_music(setting_.background).stage); }

void Stage::waves(const std::string& name, Task (*script)(Context), Site site) {
    if (script == nullptr) throw Fault(site, "waves need a script");
    scenes_.push_back({.script = script, .talks_before = std::exchange(talks_after_, {}), .site = site});
    Game::of(ctx_, site).state.parts.push_back({Part::Kind::waves, name});
}

void Stage::boss(const Boss& boss, const std::vector<Phase>& phases, Site site) {
    if (phases.empty()) throw Fault(site, "a boss needs at least one phase");
    for (const Phase& phase : phases) validate(phase, ctx_.field_size(), site);
    scenes_.push_back({.boss = boss, .phases = phases, .talks_before = std::exchange(talks_after_, {}), .site = site});
    for (Phase& phase : scenes_.back().phases) phase.place = phase.place.value_or(default_origin(ctx_.field_size()));
    std::vector<Part>& parts = Game::of(ctx_, site).state.parts;
    for (const Phase& phase : phases)
        parts.push_back(phase.spell.empty() ? Part{Part::Kind::attack, name_of(boss)}
                                            : Part{Part::Kind::spell, phase.spell});
}

void Stage::talk(Task (*script)(Context), Site site) {
    if (script == nullptr) throw Fault(site, "a talk needs a script");
    talks_after_.push_back(script);
}

Task Stage::play(Site site) const {
    if (scenes_.empty() && talks_after_.empty()) throw Fault(site, "the stage has no waves and no boss");
    Game& game = Game::of(ctx_, site);
    game.unplayed_stage.reset();
    if (scenes_.empty()) {
        co_await show_title(ctx_, setting_);
        co_await talk_alone(ctx_, game, talks_after_, site);
        game.state.cleared = true;
        co_return;
    }
    const auto [from, to] = chosen_parts(ctx_, game.state.parts, site);
    const bool to_end = to == std::ssize(game.state.parts);
    if (from == 1 && scenes_[0].script != nullptr) co_await show_title(ctx_, setting_);
    int next = 1;
    for (const Scene& scene : scenes_) {
        const int count = std::max(1, static_cast<int>(scene.phases.size()));
        const int own = std::exchange(next, next + count);
        const int first = std::max(own, from), chosen = std::min(next, to + 1) - first;
        if (chosen < 1) continue;
        game.state.part = first;
        const bool with_talks = to_end && (from == 1 || from < own);
        if (scene.script == nullptr) {
            co_await play_boss(scene, first, first - own, chosen, with_talks);
            continue;
        }
        const bool follows_boss = own > 1 && (&scene - 1)->script == nullptr;
        if (with_talks && !follows_boss) co_await talk_alone(ctx_, game, scene.talks_before, scene.site);
        co_await send_waves(ctx_, game, scene.script);
        if (with_talks && &scene == &scenes_.back()) co_await talk_alone(ctx_, game, talks_after_, site);
    }
    if (to_end && from == 1) co_await finish_stage(ctx_, game);
    game.state.cleared = true;
}

// A boss with waves after it is a mid-boss. After any other, the music stops.
Task Stage::play_boss(const Scene& scene, int first_part, int skipped, int count, bool with_talks) const {
    const bool mid_boss = std::any_of(&scene, scenes_.data() + scenes_.size(),
                                      [](const Scene& later) { return later.script != nullptr; });
    const auto phases =
        std::span(scene.phases).subspan(static_cast<std::size_t>(skipped), static_cast<std::size_t>(count));
    const MusicName theme = scene.boss.music.value_or(mid_boss ? music() : default_music(setting_.background).boss);
    const Scene* const next = &scene == &scenes_.back() ? nullptr : &scene + 1;
    TalkScripts before, after;
    if (with_talks) before = scene.talks_before;
    if (with_talks && (next == nullptr || next->script != nullptr))
        after = next == nullptr ? talks_after_ : next->talks_before;
    return play_encounter(ctx_, {&scene.boss, phases, first_part, phases.size() == scene.phases.size(), theme,
                                 mid_boss ? music() : MusicName(), before, after, scene.site});
}

cmplx fit_to_field(cmplx field, cmplx point) {
    const cmplx inside = clamp(point, 0, field_size);
    const cmplx scaled(inside.real() * (field.real() / field_width), inside.imag() * (field.imag() / field_height));
    return scaled + (point - inside);
}

void wander(Context ctx) {
    const cmplx min = fit_to_field(ctx, {130, 90}), max = fit_to_field(ctx, {350, 170});
    const cmplx longest = fit_to_field(ctx, {90, 30});
    const cmplx stride = ctx.rng().in_box(-longest, longest);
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
