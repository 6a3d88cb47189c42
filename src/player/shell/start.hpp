#pragma once

#include "argand/replay/session.hpp"

// The menus that start a run.
namespace argand::app {

class Shell;

/// The game that the title offers.
struct Campaign {
    std::vector<NamedPattern> stages;  ///< And then the ending.
    Setup setup{};
    bool fixed_seed = false;                 ///< Otherwise each start draws a new one.
    std::optional<Difficulty> difficulty{};  ///< Offered first; otherwise the one last played.
    std::optional<int> last_frame{};         ///< Each run closes after it.
};

// The campaign must outlive the menu.
void open_difficulties(Shell& shell, const Campaign& campaign);
void open_practice(Shell& shell, const Campaign& campaign);

}  // namespace argand::app
