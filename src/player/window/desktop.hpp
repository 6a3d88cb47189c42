#pragma once

#include <optional>

#include "argand/render/gl_window.hpp"

// What the desktop says of the screen that a window is on. Sizes are in SDL's window coordinates.
namespace argand::app {

/// Window coordinates to a point: 2 on X11 at 200%. It is 1 on a desktop that scales windows itself, as Wayland does.
/// It asks the X server, so keep the answer.
[[nodiscard]] double desktop_scale();

/// The part of the screen that panels and docks leave free.
[[nodiscard]] std::optional<render::Rect> usable_area(const render::GlWindow& window);

/// As pacing_hertz gives it.
[[nodiscard]] int refresh_hertz(const render::GlWindow& window);

}  // namespace argand::app
