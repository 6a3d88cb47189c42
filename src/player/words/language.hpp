#pragma once

#include "argand/game/campaign.hpp"

namespace argand::app {

/// From now on, all text has the game's font and `tr` has its translation; or the defaults, if it names none.
/// A file that is missing or damaged is a Fault with the line that named it, and changes nothing.
/// It reads only files that have changed since the last call.
void use_font_and_translation(const game::Campaign& campaign);

}  // namespace argand::app
