#pragma once

#include "player/shell/game_options.hpp"

// The menus that start a run. The options must outlive them.
namespace argand::app {

/// Asks for the difficulty, and for the ship if there is a choice. Then it starts the game, or its Extra stage.
void open_start(Shell& shell, const GameOptions& options, bool extra);
void open_practice(Shell& shell, const GameOptions& options);

}  // namespace argand::app
