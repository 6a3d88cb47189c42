#pragma once

#include "argand/audio/speaker.hpp"
#include "argand/game/state.hpp"

namespace argand::app {

/// The music for this moment of a stage, or for a bare pattern if `game` is null. A mid-boss keeps the stage's theme.
[[nodiscard]] Theme theme_of(const GameState* game);

/// Plays what the world's pattern and the game's rules made happen on this frame.
void sound_frame(Speaker& speaker, const World& world, const GameState* game);

}  // namespace argand::app
