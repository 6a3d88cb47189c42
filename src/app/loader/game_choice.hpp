#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "argand/game/loaded_game.hpp"

// The stages and ships of a game, as --stage and --ship name them.
namespace argand::app {

/// There is no such stage or ship.
class ChoiceError : public Error {
public:
    using Error::Error;
};

struct GameStage {
    std::string name;  ///< Its task's or its file's, or else its number; or "ending" or "extra".
    NamedPattern pattern;
};

/// Those of the campaign, then the ending, and then the extra.
[[nodiscard]] std::vector<GameStage> stages_of(const game::LoadedGame& game);

/// By its number from 1, its name or its title, in any letter case. Any other text is a ChoiceError that lists them.
[[nodiscard]] GameStage find_stage(const game::LoadedGame& game, const std::string& text);

/// A game that declares none has the stock ship.
[[nodiscard]] std::vector<game::Ship> ships_of(const game::LoadedGame& game);

/// Its index, by its name or its number from 1. Any other text is a ChoiceError that lists them.
[[nodiscard]] std::size_t find_ship(const game::LoadedGame& game, const std::string& text);

}  // namespace argand::app
