#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "argand/base/asset_name.hpp"
#include "argand/render/rgba.hpp"
#include "argand/render/view.hpp"

namespace argand::render {

enum class Align { left, centre, right };

struct TextStyle {
    double size = 14;  ///< The height of a capital. Lines lie well at 1.7 times this apart.
    Rgba color{255, 255, 255, 255};
    Align align = Align::left;
    bool bold = false;
    bool italic = false;
    double spacing = 0;     ///< Added between letters, as a share of `size`. 0.3 suits headings.
    Rgba halo{0, 0, 0, 0};  ///< A soft surround: dark to stand out from the field, or bright to glow.
};

struct PanelStyle {
    Rgba fill{0, 0, 0, 0};
    std::optional<Rgba> fill_to;  ///< Makes the fill a gradient, from top to bottom...
    bool sideways = false;        ///< ...or from left to right.
    Rgba border{0, 0, 0, 0};
    double border_width = 1;
    double radius = 0;  ///< Of the corners.
    double blur = 0;    ///< Softens the edge over this distance, for shadows and glows.
};

struct StrokeStyle {
    Rgba color{255, 255, 255, 255};
    double width = 1;
};

/// The width that `text` would take.
[[nodiscard]] double text_width(std::string_view text, const TextStyle& style);

/// One shape of a canvas, as the shader takes it.
struct Mark;

/// A list of text, panels and lines, later ones on top. It needs no GL, and is sharp at any scale.
/// Places and sizes are in the caller's own units: a place p lands on the pixel `origin + scale * p`.
class Canvas {
public:
    explicit Canvas(double scale = 1, Point origin = 0);
    Canvas(Canvas&&) noexcept;
    Canvas& operator=(Canvas&&) noexcept;
    ~Canvas();

    /// One line of UTF-8, with the middle of its capitals level with `at`. Digits are all one width.
    /// The font has ASCII, accented Latin letters and × · ° – — … ← ↑ → ↓ ² π; others show as a box.
    void text(Point at, std::string_view text, const TextStyle& style = {});
    void panel(Rect rect, const PanelStyle& style);
    void line(Point from, Point to, const StrokeStyle& style = {});
    /// The part of a circle that runs clockwise from its top for `share` (0 to 1) of a turn.
    void arc(Point centre, double radius, double share, const StrokeStyle& style = {});
    /// A named sprite, `size` long. An unknown name is an Error.
    void icon(Point centre, SpriteName name, double size, Rgba tint, Point heading = 1);

    [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }

private:
    [[nodiscard]] Point to_pixels(Point place) const { return origin_ + scale_ * place; }

    double scale_;
    Point origin_;
    std::vector<Mark> marks_;
};

}  // namespace argand::render
