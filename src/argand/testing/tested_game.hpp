#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "argand/game/loaded_game.hpp"
#include "argand/game/pilot.hpp"

namespace argand {

/// The game in whose folder this test lies. In any other test it is an Error.
[[nodiscard]] const game::LoadedGame& this_game();

/// The pilot's run through every stage with one of the ships, counted from 0. It takes no continue, and gives up after
/// an hour of play. The setup is the game's, unless given.
[[nodiscard]] Session piloted(const game::LoadedGame& game, std::size_t ship = 0,
                              const std::optional<Setup>& setup = std::nullopt);

namespace detail {

/// Tells `this_game`, in the programs that we start from now on, of a compiled folder.
void export_tested_game(const std::string& library, const std::string& name, std::uint64_t hash);

}  // namespace detail
}  // namespace argand
