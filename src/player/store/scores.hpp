#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "argand/world/difficulty.hpp"

namespace argand::app {

/// How one whole game went.
struct Score {
    Difficulty difficulty = Difficulty::normal;
    std::int64_t points = 0;
    int stage = 1;  ///< The last one reached.
    bool cleared = false;
    int continues = 0;
    std::string date{};
    std::string replay{};  ///< A file in the folder of replays.

    bool operator==(const Score&) const = default;
};

/// Which runs are ranked against one another.
struct ScoreTable {
    std::string ship{};  ///< Empty for the stock ship under the stock rules.
    bool extra = false;  ///< The Extra stage, and not the game.

    auto operator<=>(const ScoreTable&) const = default;
};

/// The best games on each difficulty.
class Scores {
public:
    static constexpr std::size_t places = 10;

    /// The place that it takes on its difficulty, from 1, or none. Of two equal scores the older stays ahead.
    std::optional<int> add(const Score& score);

    /// Best first.
    [[nodiscard]] const std::vector<Score>& on(Difficulty difficulty) const {
        return tables_[static_cast<std::size_t>(difficulty)];
    }
    [[nodiscard]] std::int64_t best(Difficulty difficulty) const {
        return on(difficulty).empty() ? 0 : on(difficulty).front().points;
    }

    bool operator==(const Scores&) const = default;

private:
    std::array<std::vector<Score>, difficulties.size()> tables_;
};

}  // namespace argand::app
