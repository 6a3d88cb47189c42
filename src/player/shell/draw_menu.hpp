#pragma once

#include "player/hud/style.hpp"
#include "player/shell/menu.hpp"

// `shown` runs from 0 to 1 as a menu opens.
namespace argand::app {

/// Dims the field for a menu. `keys` says which keys work.
void draw_menu_ground(Picture& picture, double shown, std::string_view keys);
/// The page's title, centred on `at`, with a rule and the subtitle below it.
void draw_menu_heading(Canvas& canvas, Point at, const MenuPage& page, double shown);
/// The heading and all that is under it.
void draw_menu(Picture& picture, const Menu& menu, double shown);

/// The band of light behind a selected line.
void draw_cursor(Canvas& canvas, Rect line, double opacity);

}  // namespace argand::app
