#pragma once

#include <string>
#include <vector>

#include "app/loader/loader.hpp"
#include "argand/game/loaded_game.hpp"
#include "argand/replay/session.hpp"

namespace argand::app {

/// The game that is built into the program.
[[nodiscard]] const game::LoadedGame& demo();

/// The rules by which the program plays a replay back. Throws an Error if it does not have the recorded ones.
[[nodiscard]] RuleSet rules_for(const Replay& replay);

[[nodiscard]] NamedPattern to_named(const LoadedPattern& loaded);

/// P, as `load_pattern` finds it.
[[nodiscard]] NamedPattern named_pattern(const std::string& pattern);

}  // namespace argand::app
