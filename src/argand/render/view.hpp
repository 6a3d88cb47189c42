#pragma once

#include <glm/vec2.hpp>

#include "argand/math/field.hpp"

namespace argand::render {

/// A place or a displacement: in field units or in pixels, as its use says. x runs right and y down.
using Point = cmplx;

[[nodiscard]] inline glm::vec2 to_vec(Point point) { return {point.real(), point.imag()}; }

/// A size in pixels.
struct Extent {
    int width = 0;
    int height = 0;

    friend bool operator==(Extent, Extent) = default;
    /// The place of a pixel when they are stored row by row.
    [[nodiscard]] std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x);
    }
    [[nodiscard]] std::size_t count() const { return index(0, height); }
};

/// A rectangle, from its top left corner.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    bool operator==(const Rect&) const = default;
    [[nodiscard]] Point corner() const { return {x, y}; }
    [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }
};

/// A map of the plane that keeps lines straight. Unless told otherwise it moves nothing.
struct Warp {
    Point origin = 0;  ///< Where 0 goes.
    Point across = 1;  ///< What becomes of a step to the right...
    Point down = I;    ///< ...and of a step down.

    bool operator==(const Warp&) const = default;
    [[nodiscard]] Point operator()(Point place) const { return origin + place.real() * across + place.imag() * down; }
    [[nodiscard]] Warp inverse() const;
    /// The same, for places that are given as shares of the sides of `rect`.
    [[nodiscard]] Warp over(Rect rect) const;
    /// The least rectangle about what becomes of `rect`.
    [[nodiscard]] Rect bounds(Rect rect) const;
};

/// Where on a surface the world is shown, and how large. Nothing is drawn outside `area`.
/// Unless told otherwise it shows the default field, one pixel to a unit.
struct View {
    Rect area{0, 0, field_width, field_height};  ///< In the surface's pixels.
    Point centre = field_centre;                 ///< The place in the field that shows in the middle of the area.
    double scale = 1;                            ///< Pixels to a field unit.
    Warp warp{};                                 ///< Moves the field before the rest: see `SceneScreen::warped`.

    [[nodiscard]] Point to_pixels(Point place) const { return area.centre() + (warp(place) - centre) * scale; }
    [[nodiscard]] Point to_field(Point pixel) const { return warp.inverse()(centre + (pixel - area.centre()) / scale); }
    /// `to_pixels` as a Warp.
    [[nodiscard]] Warp to_surface() const { return {to_pixels(0), scale * warp.across, scale * warp.down}; }
    /// All that may show, in field units: what would show with no warp, and the rest of a field of this size.
    [[nodiscard]] Rect window(Point field) const;
    /// The least rectangle about what does show of that.
    [[nodiscard]] Rect shown(Point field) const;
};

/// The whole of a field of this size and nothing else, as large as fits in the middle of `space`.
[[nodiscard]] View fit_field(Rect space, Point field = field_size);

/// `view` magnified by `factor`, with what shows at `pixel` held still.
[[nodiscard]] View zoomed(View view, Point pixel, double factor);

}  // namespace argand::render
