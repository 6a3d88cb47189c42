#pragma once

#include "player/hud/style.hpp"
#include "player/shell/menu.hpp"

namespace argand::app {

/// Dims the field and draws the menu over it. `shown` runs from 0 to 1 as it opens; `footer` says which keys work.
void draw_menu(Picture& picture, const Menu& menu, double shown, std::string_view footer);

/// The band of light behind a selected line.
void draw_cursor(Canvas& canvas, Rect line, double opacity);

}  // namespace argand::app
