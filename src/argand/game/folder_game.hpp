#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "argand/game/folder_pattern.hpp"
#include "argand/game/loaded_game.hpp"

namespace argand::game {

/// What a game's code cannot know of itself.
struct FolderFacts {
    std::string name;        ///< The folder's. It is the title, unless the campaign has one.
    std::uint64_t hash = 0;  ///< Of the text of all its sources.
    /// Gives a pattern whose name is that of no file of the folder.
    std::function<Pattern(const std::string&)> find_other;
};

/// The game that a folder's sources declare. Replays know its patterns by their places in the campaign, as "stage1",
/// "ending" and "extra", and all by the one hash.
[[nodiscard]] LoadedGame load_folder_game(Campaign campaign, const detail::FolderPattern* patterns,
                                          const FolderFacts& facts);

}  // namespace argand::game
