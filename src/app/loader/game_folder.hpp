#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

#include "app/loader/recipe.hpp"

// Which files make a game: docs/games.rst.
namespace argand::app {

inline constexpr std::size_t max_game_sources = 1000;
inline constexpr std::size_t max_game_files = 100'000;

/// Its paths are absolute.
struct GameFolder {
    Paths sources;  ///< The .cpp files that make the game: game.cpp, and then the others by name.
    Paths tests;
    Paths headers;
    Paths folders;  ///< Itself, and those below it.
};

/// The game.cpp that P means: that of a folder, or a file of that name which says ARGAND_GAME.
[[nodiscard]] std::optional<std::filesystem::path> game_file_of(const std::filesystem::path& name);

/// The game.cpp of the nearest game in whose folder this file lies.
[[nodiscard]] std::optional<std::filesystem::path> game_file_above(const std::filesystem::path& file);

/// Hidden files and folders are left out, and so are other games. A folder past either limit is an Error.
[[nodiscard]] GameFolder scan_game_folder(const std::filesystem::path& game_file);

}  // namespace argand::app
