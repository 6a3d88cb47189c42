#pragma once

namespace argand::app {

/// Tells SDL how to meet the desktop. Call it before any window opens; the user's own SDL_* variables still win.
void set_desktop_hints();

}  // namespace argand::app
