#include "argand/game/encounter.hpp"

#include <fmt/format.h>

#include "argand/game/game.hpp"
#include "argand/game/state_changes.hpp"

namespace argand::game {
namespace {

constexpr cmplx entrance(360, -60);  // On the default field.
constexpr int speech_duration = 170;
constexpr int approach_duration = 60;

Task speak(GameState& state, const std::string& words) {
    if (words.empty()) co_return;
    show(state, {Caption::Kind::speech, state.boss->name, words, speech_duration});
    co_await frames(speech_duration - 40);
}

void declare_spell(Game& game, const Actor& boss, const Boss& kind, const Phase& phase) {
    GameState& state = game.state;
    state.spell = {.name = phase.spell,
                   .bonus = scaled_bonus(state.scoring.capture, boss.world().setup().difficulty),
                   .portrait = phase.portrait.is_seen() ? phase.portrait : kind.who.portrait,
                   .color = state.boss->color,
                   .background = phase.background.empty() ? kind.background : phase.background};
    game.show_casting(boss, approach_duration);
    report(state, {GameEvent::Kind::spell_declared, boss.pos(), kind.who.color.value_or(boss.color())});
}

// The boss's own steps go on through its phases. If an attack has given it others, its own start again.
Task fight(Game& game, Actor boss, const Phase& phase, const Boss& kind, bool first) {
    GameState& state = game.state;
    if (!first && take_steps_replaced(boss)) boss.set_steps((*kind.type)->steps);
    boss.set_move(move_towards(*phase.place, 0.09));
    if (!phase.spell.empty()) declare_spell(game, boss, kind, phase);
    co_await frames(approach_duration);
    boss.set_move({});
    boss.set_pos(*phase.place);
    if (state.bomb || state.ship.life != ShipState::Life::flying) forfeit_bonus(state);
    game.boss_phase.emplace(boss, phase, state, game.enemies);
    take_steps_replaced(boss);
    boss.spawn(phase.attack);
    while (game.boss_phase) co_await frames(1);
    boss.set_move({});
    co_await frames(30);
}

Task leave(Game& game, Actor boss, MusicName music_after) {
    if (game.state.boss->health == 0 || game.state.boss->survival) {
        report(game.state, {GameEvent::Kind::boss_destroyed, boss.pos(), game.state.boss->color});
    } else {
        boss.set_move(move_accelerated(0, -0.15i));
        co_await frames(60);
    }
    boss.kill();
    game.state.boss.reset();
    game.state.music = music_after;
    co_await frames(45);
}

Task follow(Context /*ctx*/, Actor boss, GameState* state) {
    for (; boss.alive(); co_await frames(1)) state->boss->pos = boss.pos(), state->boss->alpha = boss.alpha();
}

}  // namespace

BulletType with_sprite(const BulletType& type, const Sprite& sprite) {
    return sprite.is_seen() ? derive(type, {.sprite = sprite, .upright = true}) : type;
}

Task play_encounter(Context ctx, Encounter encounter) {
    Game& game = Game::of(ctx, encounter.site);
    GameState& state = game.state;
    const Boss& kind = *encounter.boss;
    if (state.boss) throw Fault(encounter.site, "there can be only one boss at a time");
    game.clear_field();
    const BulletType type = with_sprite(*kind.type, kind.who.sprite);
    const bool painted_character = !kind.who.sprite.name.empty();
    const Actor boss = ctx.actor({.type = type,
                                  .pos = fit_to_field(ctx, entrance),
                                  .move = move_towards(*encounter.phases[0].place, 0.05),
                                  .color = !kind.color && painted_character ? kind.who.color : kind.color,
                                  .keep = true,
                                  .scale = kind.scale},
                                 encounter.site);
    state.boss = {.name = name_of(kind), .color = kind.who.color.value_or(boss.color()), .actor = boss.id()};
    if (encounter.talks_before.empty()) state.music = encounter.music;
    ctx.spawn(follow, boss, &state);
    report(state, {GameEvent::Kind::boss_arrives, *encounter.phases[0].place, state.boss->color});
    state.part = encounter.first_part;
    co_await frames(30);
    if (encounter.whole) co_await speak(state, kind.greeting);
    if (!encounter.talks_before.empty()) {
        co_await play_talks(ctx.from(boss), encounter.talks_before, encounter.site);
        state.music = encounter.music;
    }

    const int count = static_cast<int>(encounter.phases.size());
    for (int done = 0; const Phase& phase : encounter.phases) {
        state.part = encounter.first_part + done;
        state.boss->phases_left = count - ++done;
        co_await fight(game, boss, phase, kind, done == 1);
        if (!boss.alive())
            throw Fault(encounter.site,
                        fmt::format("{} was killed by its own attack; let the phase end", name_of(kind)));
    }
    if (encounter.whole) co_await speak(state, kind.farewell);
    co_await play_talks(ctx.from(boss), encounter.talks_after, encounter.site);
    co_await leave(game, boss, encounter.music_after);
}

}  // namespace argand::game
