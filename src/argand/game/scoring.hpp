#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace argand {
class Context;
class Task;
}  // namespace argand

namespace argand::game {

/// What everything is worth, in points unless said. Whatever is not given is as in the stock scoring.
struct Scoring {
    std::int64_t graze = 500;
    std::int64_t hit = 10;     ///< For each shot that lands.
    std::int64_t kill = 100;   ///< For each unit of health that an enemy began with.
    std::int64_t spark = 200;  ///< For the item that a cancelled bullet leaves.

    std::int64_t point_item = 10'000;        ///< At the collection line. It falls evenly to half at the bottom.
    std::int64_t point_item_per_graze = 10;  ///< Each graze so far adds this to it.
    int power_item = 4;                      ///< In hundredths of power.
    std::int64_t spare_power_item = 2000;    ///< For one that is taken at full power.
    /// Above this y the ship attracts every item, at full value. Unless given, it is 170 of each 560 units of height.
    std::optional<double> collection_line{};

    // These four are for Easy; they count twice on Normal, three times on Hard and four times on Lunatic.
    std::int64_t capture = 500'000;  ///< For a card. It falls evenly to half by the time-out, but on a survival card.
    std::int64_t clear = 250'000;    ///< For a stage.
    std::int64_t clear_per_life = 100'000;
    std::int64_t clear_per_bomb = 25'000;

    std::vector<std::int64_t> extends{5'000'000, 15'000'000, 30'000'000};  ///< Each of these scores gives a life.

    Task (*task)(Context) = nullptr;  ///< Rules of your own. It runs through each stage, and its emitter is the ship.
};

}  // namespace argand::game
