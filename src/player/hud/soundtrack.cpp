#include "player/hud/soundtrack.hpp"

#include <algorithm>

#include "argand/world/world.hpp"

namespace argand::app {
namespace {

double pan_of(cmplx pos) { return 0.6 * clamp(2 * pos.real() / field_width - 1, -1, 1); }

Theme theme_of(Background background) {
    switch (background) {
        case Background::lattice: return Theme::lattice;
        case Background::nebula: return Theme::nebula;
        case Background::roses: return Theme::ending;
        default: return Theme::tide;
    }
}

std::optional<Effect> effect_of(GameEvent::Kind kind) {
    using enum GameEvent::Kind;
    switch (kind) {
        case shot: return Effect::fire;
        case enemy_hit: return Effect::strike;
        case enemy_destroyed: return Effect::kill;
        case graze: return Effect::graze;
        case pickup: return Effect::pickup;
        case power_up:
        case extra_bomb: return Effect::power_up;
        case extra_life: return Effect::extend;
        case bomb: return Effect::bomb;
        case ship_struck: return Effect::hit;
        case ship_destroyed: return Effect::death;
        case boss_arrives: return Effect::charge;
        case spell_declared: return Effect::spell;
        case timer_warning: return Effect::tick;
        case phase_ended: return Effect::explosion;
        case spell_captured: return Effect::capture;
        case boss_destroyed: return Effect::boss_death;
        case stage_cleared: return Effect::stage_clear;
        default: return {};
    }
}

}  // namespace

Theme theme_of(const GameState* game) {
    if (!game) return Theme::tide;
    const auto is_waves = [](const Part& part) { return part.kind == Part::Kind::waves; };
    const auto later = game->parts.begin() + game->part;
    if (std::any_of(later, game->parts.end(), is_waves)) return theme_of(game->background);
    if (game->boss) return game->background == Background::nebula ? Theme::eclipse : Theme::duel;
    const bool boss_beaten = game->part > 0 && !is_waves(later[-1]);
    return boss_beaten ? Theme::silence : theme_of(game->background);
}

void sound_frame(Speaker& speaker, const World& world, const GameState* game) {
    constexpr std::array sounds{Sound::shot,  Sound::burst, Sound::chime,    Sound::charge,
                                Sound::laser, Sound::thud,  Sound::explosion};
    for (const Cue& cue : world.cues())
        speaker.play(static_cast<Effect>(std::find(sounds.begin(), sounds.end(), cue.sound) - sounds.begin()),
                     pan_of(cue.pos));
    if (!game) return;
    for (const GameEvent& event : game->events)
        if (const auto effect = effect_of(event.kind)) speaker.play(*effect, pan_of(event.pos));
}

}  // namespace argand::app
