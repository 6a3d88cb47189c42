#pragma once

// The menus of past runs. The options must outlive them.
namespace argand::app {

class Shell;
struct GameOptions;

// Choosing a line plays its replay.
void open_scores(Shell& shell, const GameOptions& options);
void open_replays(Shell& shell, const GameOptions& options);

/// Each card's tries and captures.
void open_history(Shell& shell, const GameOptions& options);

}  // namespace argand::app
