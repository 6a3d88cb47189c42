#pragma once

#include "player/hud/style.hpp"
#include "player/shell/menu.hpp"

namespace argand::app {

/// Dims `area` and draws the menu in it. `shown` runs from 0 to 1 as it opens; `footer` says which keys work.
void draw_menu(Canvas& canvas, Rect area, const Menu& menu, double shown, std::string_view footer);

/// The band of light behind a selected line.
void draw_cursor(Canvas& canvas, Rect line, double opacity);

}  // namespace argand::app
