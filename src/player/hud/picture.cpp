#include "player/hud/picture.hpp"

#include <algorithm>
#include <cmath>

namespace argand::app {

namespace {

// All in units of the sheet.
constexpr double menu_width = 480;
constexpr double menu_height = 560;
constexpr double sheet_margin = 24;
constexpr double field_edge = 20;  // Above and below the field, for the boss's bar and its mark.
constexpr double column_room = 296;
constexpr double top_bar_height = 52;
constexpr double bottom_bar_height = 44;
constexpr double min_bar_width = 996;
constexpr double max_bar_width = 1320;
// A field that is wider than this for its height would leave the window half empty with a column beside it.
constexpr double max_column_aspect = 1.5;
constexpr double min_text_height = 400;

Rect centred_on(Point centre, double width, double height) {
    return {centre.real() - width / 2, centre.imag() - height / 2, width, height};
}

double text_scale(Rect field) { return std::min({1.0, field.width / menu_width, field.height / min_text_height}); }

}  // namespace

Picture::Picture(render::Extent window_pixels, double step_lead) : pixels(window_pixels), lead(step_lead) {
    lay_out(field_size);
}

void Picture::lay_out(Point size) {
    world_size = size;
    has_bars = size.real() > max_column_aspect * size.imag();
    const double natural_width = size.real() * menu_height / size.imag();
    const double width = has_bars ? std::clamp(natural_width, min_bar_width, max_bar_width) : natural_width;
    const double height = size.imag() * width / size.real();
    const Rect cover{sheet_margin, field_edge + (has_bars ? top_bar_height : 0), std::max(width, menu_width),
                     std::max(height, menu_height)};
    field = centred_on(cover.centre(), width, height);
    sheet = {0, 0, cover.x + cover.width + (has_bars ? sheet_margin : column_room),
             cover.y + cover.height + field_edge + (has_bars ? bottom_bar_height : 0)};

    scale = std::min(pixels.width / sheet.width, pixels.height / sheet.height);
    origin = {std::floor((pixels.width - scale * sheet.width) / 2),
              std::floor((pixels.height - scale * sheet.height) / 2)};
    behind_field = Canvas(scale, origin);
    canvas = Canvas(scale, origin);
    beneath_bullets = Canvas(scale * text_scale(field), origin);
}

render::View Picture::field_view() const {
    const Point corner = origin + scale * field.corner();
    return render::fit_field({corner.real(), corner.imag(), scale * field.width, scale * field.height}, world_size);
}

Rect Picture::window() const {
    return {-origin.real() / scale, -origin.imag() / scale, pixels.width / scale, pixels.height / scale};
}

Rect Picture::menu_area() const { return centred_on(field.centre(), menu_width, menu_height); }

Rect Picture::menu_cover() const {
    return centred_on(field.centre(), std::max(field.width, menu_width), std::max(field.height, menu_height));
}

Point Picture::to_text_area(Point place) const {
    const Rect area = text_area();
    return area.corner() + warp(place) * (area.width / world_size.real());
}

Rect Picture::text_area() const {
    const double unit = text_scale(field);
    return {field.x / unit, field.y / unit, field.width / unit, field.height / unit};
}

}  // namespace argand::app
