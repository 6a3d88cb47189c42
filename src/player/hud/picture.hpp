#pragma once

#include <optional>

#include "argand/render/backdrop.hpp"
#include "argand/render/canvas.hpp"

namespace argand::render {
struct Scene;
}

namespace argand::app {

using render::Align;
using render::Canvas;
using render::Point;
using render::Rect;

/// All that one drawing of the window shows, from the back to the front. It needs no GL.
///
/// Screens are laid out in the units of a sheet, which is scaled to fit the middle of the window. It is 800 x 600 for
/// the default field. The HUD is a column to the right of a field, or bars above and below a wide one.
struct Picture {
    /// Laid out for the default field. `lead` is how much of the time to the next step has passed.
    Picture(render::Extent pixels, double lead);

    /// Lays it out for a field of this size instead. Call it before drawing: it empties the canvases.
    void lay_out(Point size);

    /// Where the field lands in the window.
    [[nodiscard]] render::View field_view() const;
    /// Where a menu goes: 480 x 560, over the middle of the field.
    [[nodiscard]] Rect menu_area() const;
    /// What a menu hides: that, and the whole field.
    [[nodiscard]] Rect menu_cover() const;
    /// The whole window, which may be wider or taller than the sheet.
    [[nodiscard]] Rect window() const;
    /// The field in the units of `beneath_bullets`, which are smaller than the sheet's if it has little room for words.
    [[nodiscard]] Rect text_area() const;
    /// Where a place in the field shows, in those units.
    [[nodiscard]] Point to_text_area(Point place) const;

    render::Extent pixels;
    double lead;

    // Set by `lay_out`.
    Rect sheet;
    double scale = 1;  ///< Pixels to a unit of the sheet.
    Point origin;      ///< The pixel of the sheet's top left corner.
    Point world_size;  ///< The field's size in its own units.
    Rect field;        ///< Its place on the sheet.
    bool has_bars = false;

    std::optional<render::Backdrop> wall;  ///< Fills the window.
    Sprite frame;                          ///< What a HUD is to have behind it.
    Canvas behind_field;
    render::Backdrop backdrop;
    bool scenery_may_change = false;  ///< As it does in a stage, where a pause to compile it would disturb play.
    const render::Scene* scene = nullptr;
    double scene_lead = 0;
    render::Warp warp;  ///< Of the scene, for what is written at places in the field.
    Canvas beneath_bullets;
    Canvas canvas;
};

}  // namespace argand::app
