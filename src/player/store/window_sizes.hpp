#pragma once

#include <optional>

namespace argand::app {

/// How the user left a window. The size is in points, which the desktop's scale turns into pixels.
struct WindowSize {
    static constexpr int max_side = 1 << 15;

    int width = 0;
    int height = 0;
    bool maximized = false;  ///< If so, the size is the one that it goes back to.

    bool operator==(const WindowSize&) const = default;
};

/// None for a window whose size the user has never changed.
struct WindowSizes {
    using Which = std::optional<WindowSize> WindowSizes::*;

    std::optional<WindowSize> game;
    std::optional<WindowSize> workbench;

    bool operator==(const WindowSizes&) const = default;
};

}  // namespace argand::app
