#pragma once

#include "argand/world/difficulty.hpp"
#include "player/store/bindings.hpp"

namespace argand::app {

/// What the player has chosen. Volumes and brightness are percentages.
struct Settings {
    static constexpr int min_dead_zone = 10, max_dead_zone = 90;

    Difficulty difficulty = Difficulty::normal;
    int music = 70;
    int sound = 70;
    int background = 100;
    bool reduce_effects = false;
    bool fullscreen = false;
    Bindings<SDL_Scancode> keys = default_keys;
    Bindings<PadButton> pad = default_pad;
    int dead_zone = 40;  ///< The percentage of a stick's travel within which it is at rest.

    bool operator==(const Settings&) const = default;
};

/// `onto`, with each setting and each binding that differs between `before` and `after` as `after` has it.
[[nodiscard]] Settings with_changes(Settings onto, const Settings& before, const Settings& after);

}  // namespace argand::app
