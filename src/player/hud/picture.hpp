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

/// Screens are laid out on a sheet of this size, which is scaled to fit the middle of the window.
inline constexpr Rect sheet_area{0, 0, 800, 600};

/// All that one drawing of the window shows, from the back to the front. It needs no GL.
struct Picture {
    /// `lead` is how much of the time to the next step has passed.
    Picture(render::Extent pixels, double lead);

    /// Where the field lands in the window.
    [[nodiscard]] render::View field_view() const;

    double scale;
    Point origin;
    double lead;

    std::optional<render::Backdrop> wall;                                     ///< Fills the window.
    Rect field{24, 20, render::field_area.width, render::field_area.height};  ///< Menus open over it.
    render::Backdrop backdrop;
    bool scenery_may_change = false;  ///< As it does in a stage, where a pause to compile it would disturb play.
    const render::Scene* scene = nullptr;
    double scene_lead = 0;
    Canvas beneath_bullets;
    Canvas canvas;
};

}  // namespace argand::app
