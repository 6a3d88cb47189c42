#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "argand/game/scoring.hpp"
#include "argand/game/ship.hpp"

namespace argand::game {

/// A whole game. It names its patterns as the command line does: "stage1" is stage1.cpp.
struct Campaign {
    std::string title{};
    std::string subtitle{};
    cmplx field = field_size;
    std::vector<std::string> stages{};  ///< In the order of play.
    std::string ending{};               ///< Played after the last stage, if given.
    std::vector<Ship> ships{};          ///< With none, the stock ship flies.
    std::optional<Scoring> scoring{};

    BackdropName title_background = Background::plane;
    MusicName title_music{};
    std::vector<std::string> exhibits{};            ///< The patterns that the solver dodges behind the title.
    std::array<std::string, 4> difficulty_hints{};  ///< A line for the menu about each, from Easy to Lunatic.
};

}  // namespace argand::game

/// Declares the Campaign of a game's folder: `ARGAND_GAME({.title = "Stolen Moon", .stages = {"forest"}});`
#define ARGAND_GAME(...)                                                                                 \
    extern "C" [[gnu::weak, gnu::visibility("default")]] const ::argand::game::Campaign* argand_game() { \
        static const ::argand::game::Campaign argand_campaign = __VA_ARGS__;                             \
        return &argand_campaign;                                                                         \
    }                                                                                                    \
    static_assert(true)
