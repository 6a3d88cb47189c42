#pragma once

#include "argand/game/loaded_game.hpp"
#include "player/shell/play_screen.hpp"

// The menus that start a run.
namespace argand::app {

class Shell;

/// The game that the title screen offers, and how its runs start.
struct GameOptions {
    game::LoadedGame game;
    Setup setup = game.setup();              ///< A run with another field or player than this default is not ranked.
    bool fixed_seed = false;                 ///< Otherwise each start draws a new one.
    std::optional<Difficulty> difficulty{};  ///< Offered first; otherwise the one last played.
    std::optional<int> last_frame{};         ///< Each run closes after it.
};

/// A run through every stage.
[[nodiscard]] RunSpec whole_game(const GameOptions& options, const Setup& setup);

// The options must outlive the menu.
void open_difficulties(Shell& shell, const GameOptions& options);
void open_practice(Shell& shell, const GameOptions& options);

}  // namespace argand::app
