#pragma once

#include <optional>
#include <string>
#include <vector>

#include "argand/game/loaded_game.hpp"
#include "player/shell/play_screen.hpp"

// The game that the title screen offers, and what its menus ask about it.
namespace argand::app {

class Shell;

struct GameOptions {
    game::LoadedGame game;
    Setup setup = game.setup();              ///< A run with another field or player than this default is not ranked.
    bool fixed_seed = false;                 ///< Otherwise each start draws a new one.
    std::optional<Difficulty> difficulty{};  ///< Offered first; otherwise the one last played.
    std::optional<int> last_frame{};         ///< Each run closes after it.
    std::optional<std::size_t> ship{};       ///< Offered first; otherwise the one last flown.
};

/// What the player chooses before a run.
struct Choice {
    Difficulty difficulty = Difficulty::normal;
    std::size_t ship = 0;
};

/// A stage that has parts.
struct StagePlan {
    NamedPattern pattern;
    std::optional<std::size_t> number;  ///< From 1. The Extra stage has none.
    std::string title;
    std::vector<Part> parts;

    /// "Stage 2 · Lattice", translated.
    [[nodiscard]] std::string heading() const;
};

/// In the order of play, with the Extra stage last. Each is run to frame 0.
[[nodiscard]] std::vector<StagePlan> plans_of(const game::LoadedGame& game, Choice choice);

[[nodiscard]] Choice first_choice(const Shell& shell, const GameOptions& options);
/// Which ship flies by the rules of this name.
[[nodiscard]] std::optional<std::size_t> ship_flown_by(const game::LoadedGame& game, std::string_view rules);
[[nodiscard]] std::string ship_name(const game::LoadedGame& game, std::size_t ship);
[[nodiscard]] ScoreTable score_table(const game::LoadedGame& game, std::size_t ship, bool extra);

/// The options' setup with this difficulty, and a new seed unless that is fixed.
[[nodiscard]] Setup setup_of(const GameOptions& options, Difficulty difficulty);

/// A run through every stage. The ship is the options' unless given, and else the first.
[[nodiscard]] RunSpec whole_game(const GameOptions& options, const Setup& setup, std::optional<std::size_t> ship = {});
[[nodiscard]] RunSpec extra_stage(const GameOptions& options, const Setup& setup, std::size_t ship);
[[nodiscard]] RunSpec practice_run(const GameOptions& options, const StagePlan& stage, const Start& start,
                                   std::size_t ship);

}  // namespace argand::app
