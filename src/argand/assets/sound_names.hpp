#pragma once

#include "argand/base/asset_name.hpp"

// The sounds that the game and its menus play by themselves. To replace one, `add_asset` another under its name.
namespace argand {

namespace game_sounds {
inline constexpr SoundName fire{"game/fire"};
inline constexpr SoundName strike{"game/strike"};
inline constexpr SoundName kill{"game/kill"};
inline constexpr SoundName graze{"game/graze"};
inline constexpr SoundName pickup{"game/pickup"};
inline constexpr SoundName power_up{"game/power_up"};
inline constexpr SoundName extend{"game/extend"};
inline constexpr SoundName hit{"game/hit"};
inline constexpr SoundName death{"game/death"};
inline constexpr SoundName bomb{"game/bomb"};
inline constexpr SoundName spell{"game/spell"};
inline constexpr SoundName capture{"game/capture"};
inline constexpr SoundName boss_death{"game/boss_death"};
inline constexpr SoundName stage_clear{"game/stage_clear"};
inline constexpr SoundName tick{"game/tick"};
}  // namespace game_sounds

namespace menu_sounds {
inline constexpr SoundName move{"menu/move"};
inline constexpr SoundName accept{"menu/accept"};
inline constexpr SoundName back{"menu/back"};
inline constexpr SoundName pause{"menu/pause"};
}  // namespace menu_sounds

}  // namespace argand
