#pragma once

#include <string>
#include <vector>

#include "app/loader/loader.hpp"
#include "argand/game/loaded_game.hpp"
#include "argand/replay/session.hpp"

namespace argand::app {

/// The rules by which the program plays a replay back: those of its game, if it has one, or else the stock ones or
/// the demo's. Throws an Error if there are not the recorded ones.
[[nodiscard]] RuleSet rules_for(const Replay& replay, const game::LoadedGame* game = nullptr);

/// What runs for each of a replay's patterns, as a game has them. One that it lacks is an Error.
[[nodiscard]] std::vector<NamedPattern> stages_for(const Replay& replay, const game::LoadedGame& game);

/// A route of the solver has no ship, but names the rules of the one whose figures it was found for.
[[nodiscard]] Pattern for_recorded_ship(Pattern pattern, const Replay& replay, const game::LoadedGame* game);

[[nodiscard]] NamedPattern to_named(const LoadedPattern& loaded);

/// P, as `load_pattern` finds it.
[[nodiscard]] NamedPattern named_pattern(const std::string& pattern);

}  // namespace argand::app
