#pragma once

#include <functional>

#include "argand/assets/stock.hpp"
#include "argand/audio/speaker.hpp"
#include "argand/game/state.hpp"
#include "player/store/settings.hpp"

namespace argand::app {

[[nodiscard]] inline audio::Volumes volumes_of(const Settings& settings) {
    return {static_cast<float>(settings.music) / 100, static_cast<float>(settings.sound) / 100};
}

/// The music for this moment of a stage, or for a bare pattern if `game` is null.
[[nodiscard]] inline MusicName music_of(const GameState* game) { return game ? game->music : MusicName(Theme::tide); }

/// Calls `use` with each sound that the world's pattern and the game's rules made on this frame, and its pan.
void for_each_sound(const World& world, const GameState* game, const std::function<void(SoundName, double)>& use);

/// Plays them.
void sound_frame(audio::Speaker& speaker, const World& world, const GameState* game);

}  // namespace argand::app
