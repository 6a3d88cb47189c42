#pragma once

#include "argand/world/difficulty.hpp"
#include "player/shell/menu.hpp"

namespace argand::app {

/// Opens the menu of settings. Each change is saved as it is made.
void open_options(Shell& shell);

[[nodiscard]] inline Difficulty cycled(Difficulty difficulty, int way) {
    return difficulties[cycled(static_cast<std::size_t>(difficulty), way, difficulties.size())];
}

}  // namespace argand::app
