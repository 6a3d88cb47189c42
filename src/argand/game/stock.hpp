#pragma once

#include <cstdint>

namespace argand {

/// All that the player carries from one stage to the next.
struct Stock {
    static constexpr int max_lives = 8;
    static constexpr int max_bombs = 8;
    static constexpr int default_bombs = 3;
    static constexpr int min_power = 100;
    static constexpr int max_power = 400;
    static constexpr int max_options = max_power / 100;
    static constexpr std::int64_t max_score = 1'000'000'000'000'000;

    int lives = 2;  ///< Spare ships, beside the one in play.
    int bombs = default_bombs;
    int power = min_power;  ///< In hundredths: each whole unit is one option.
    std::int64_t score = 0;
    int graze = 0;
    int point_items = 0;
    int captures = 0;  ///< Spell cards beaten with no miss and no bomb.
    int misses = 0;
    int continues = 0;

    bool operator==(const Stock&) const = default;
};

}  // namespace argand
