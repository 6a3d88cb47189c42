#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "argand/base/sited.hpp"
#include "argand/game/scoring.hpp"
#include "argand/game/ship.hpp"

namespace argand::game {

/// A stage or another pattern of a game: its task, or the name of a file of the folder that says ARGAND_PATTERN, or
/// else of a shipped pattern.
struct PatternRef {
    Task (*task)(Context) = nullptr;
    std::string name{};

    PatternRef() = default;
    PatternRef(Task (*function)(Context)) : task(function) {}
    PatternRef(const char* pattern) : name(pattern) {}

    [[nodiscard]] bool empty() const { return task == nullptr && name.empty(); }
};

/// A whole game.
struct Campaign {
    std::string title{};
    std::string subtitle{};
    cmplx field = field_size;
    std::vector<PatternRef> stages{};  ///< In the order of play.
    PatternRef ending{};               ///< Played after the last stage, if given.
    PatternRef extra{};                ///< A stage that is played by itself, from the title screen, if given.
    std::vector<Ship> ships{};         ///< With none, the stock ship flies.
    std::optional<Scoring> scoring{};

    BackdropName title_background = Background::plane;
    MusicName title_music{};
    std::vector<PatternRef> exhibits{};             ///< The patterns that the solver dodges behind the title.
    std::array<std::string, 4> difficulty_hints{};  ///< A line for the menu about each, from Easy to Lunatic.
    Sprite title_picture{};                         ///< It covers the title screen, behind the menus.
    Sprite frame{};                                 ///< It covers the window around the field, behind the HUD.
    detail::FileName font{};                        ///< For all text. What it lacks comes from the stock fonts.
    detail::FileName translation{};                 ///< Of the words of the menus and the HUD.
    bool title_words = true;                        ///< False leaves the title and the subtitle to the title picture.
};

}  // namespace argand::game

/// Declares the Campaign of a game's folder: `ARGAND_GAME({.title = "Stolen Moon", .stages = {forest, gap}});`
#define ARGAND_GAME(...)                                                                                 \
    extern "C" [[gnu::weak, gnu::visibility("default")]] const ::argand::game::Campaign* argand_game() { \
        static const ::argand::game::Campaign argand_campaign = __VA_ARGS__;                             \
        return &argand_campaign;                                                                         \
    }                                                                                                    \
    static_assert(true)
