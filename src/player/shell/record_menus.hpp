#pragma once

// The menus of past runs. Choosing a line plays its replay.
namespace argand::app {

class Shell;

void open_scores(Shell& shell);
void open_replays(Shell& shell);

}  // namespace argand::app
