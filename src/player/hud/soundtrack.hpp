#pragma once

#include "argand/assets/stock.hpp"
#include "argand/audio/speaker.hpp"
#include "argand/game/state.hpp"

namespace argand::app {

/// The music for this moment of a stage, or for a bare pattern if `game` is null.
[[nodiscard]] inline MusicName music_of(const GameState* game) { return game ? game->music : MusicName(Theme::tide); }

/// Plays what the world's pattern and the game's rules made happen on this frame.
void sound_frame(audio::Speaker& speaker, const World& world, const GameState* game);

}  // namespace argand::app
