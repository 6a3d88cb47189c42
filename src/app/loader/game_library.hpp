#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "app/loader/linking.hpp"
#include "argand/game/loaded_game.hpp"

namespace argand::app {

/// Loads what Toolchain::compile_game has made of `game_file` and its folder. `hash` is that of their text, and
/// `objects` help to explain an Error.
[[nodiscard]] game::LoadedGame open_game_library(const std::filesystem::path& library,
                                                 const std::filesystem::path& game_file, std::uint64_t hash,
                                                 std::span<const ObjectFile> objects);

}  // namespace argand::app
