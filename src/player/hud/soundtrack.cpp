#include "player/hud/soundtrack.hpp"

#include "argand/assets/sound_names.hpp"
#include "argand/world/world.hpp"

namespace argand::app {
namespace {

SoundName sound_of(GameEvent::Kind kind) {
    using enum GameEvent::Kind;
    switch (kind) {
        case shot: return game_sounds::fire;
        case enemy_hit: return game_sounds::strike;
        case enemy_destroyed: return game_sounds::kill;
        case graze: return game_sounds::graze;
        case pickup: return game_sounds::pickup;
        case power_up:
        case extra_bomb: return game_sounds::power_up;
        case extra_life: return game_sounds::extend;
        case bomb: return game_sounds::bomb;
        case ship_struck: return game_sounds::hit;
        case ship_destroyed: return game_sounds::death;
        case boss_arrives: return Sound::charge;
        case spell_declared: return game_sounds::spell;
        case timer_warning: return game_sounds::tick;
        case phase_ended: return Sound::explosion;
        case spell_captured: return game_sounds::capture;
        case boss_destroyed: return game_sounds::boss_death;
        case stage_cleared: return game_sounds::stage_clear;
        default: return {};
    }
}

}  // namespace

void for_each_sound(const World& world, const GameState* game, const std::function<void(SoundName, double)>& use) {
    const auto play = [&](SoundName sound, cmplx pos) {
        if (!sound.empty()) use(sound, 0.6 * clamp(2 * pos.real() / world.setup().field.real() - 1, -1, 1));
    };
    for (const Cue& cue : world.cues()) play(cue.sound, cue.pos);
    if (!game) return;
    for (const GameEvent& event : game->events) play(sound_of(event.kind), event.pos);
}

void sound_frame(audio::Speaker& speaker, const World& world, const GameState* game) {
    for_each_sound(world, game, [&](SoundName sound, double pan) { speaker.play(sound, pan); });
}

}  // namespace argand::app
