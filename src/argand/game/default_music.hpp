#pragma once

#include <algorithm>
#include <array>

#include "argand/assets/stock.hpp"

namespace argand::game {

/// What plays over a backdrop if the stage and its last boss name no music.
struct DefaultMusic {
    BackdropName background;
    MusicName stage;
    MusicName boss;
};

/// The first row also serves every backdrop that has no row.
inline constexpr std::array default_music_table{
    DefaultMusic{Background::tide, Theme::tide, Theme::duel},
    DefaultMusic{Background::lattice, Theme::lattice, Theme::duel},
    DefaultMusic{Background::nebula, Theme::nebula, Theme::eclipse},
    DefaultMusic{Background::roses, Theme::ending, Theme::duel},
};

[[nodiscard]] inline const DefaultMusic& default_music(BackdropName background) {
    const auto row = std::ranges::find_if(default_music_table,
                                          [&](const DefaultMusic& music) { return music.background == background; });
    return row == default_music_table.end() ? default_music_table[0] : *row;
}

}  // namespace argand::game
