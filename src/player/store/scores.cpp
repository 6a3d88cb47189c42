#include "player/store/scores.hpp"

#include <algorithm>

namespace argand::app {

std::optional<int> Scores::add(const Score& score) {
    std::vector<Score>& table = tables_[static_cast<std::size_t>(score.difficulty)];
    const auto beaten = std::ranges::find_if(table, [&](const Score& old) { return old.points < score.points; });
    const auto place = static_cast<std::size_t>(beaten - table.begin()) + 1;
    if (place > places) return {};
    table.insert(beaten, score);
    table.resize(std::min(table.size(), places));
    return static_cast<int>(place);
}

}  // namespace argand::app
