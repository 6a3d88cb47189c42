#pragma once

#include <string>

#include "argand/game/character.hpp"
#include "argand/world/context.hpp"

namespace argand::game {

using detail::Character;

/// Shows a line until the player presses fire; focus skips the rest of the conversation. Meanwhile the ship is safe,
/// and holds its fire and its bombs. Where no ship flies, as in `argand check`, a line lasts two seconds.
Task say(Context ctx, const Character& who, const std::string& text, Site site = {});

/// Whoever flies the ship: its `who`, with the ship's name if that has none.
[[nodiscard]] Character hero(Context ctx, Site site = {});

}  // namespace argand::game
