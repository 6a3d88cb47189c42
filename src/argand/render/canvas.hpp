#pragma once

#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "argand/base/asset_name.hpp"
#include "argand/bullets/sprite.hpp"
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

enum class Fit {
    inside,   ///< As large as shows all of it.
    cover,    ///< As small as leaves no gap; the rest is cut off.
    stretch,  ///< Each side is scaled by itself.
};

struct PictureStyle {
    Fit fit = Fit::inside;
    Point anchor{0.5, 0.5};         ///< The place, in shares of their sides, that picture and rectangle share.
    Rgba tint{255, 255, 255, 255};  ///< The colour of a named sprite. It multiplies the pixels of a file.
    double opacity = 1;
    double age = 0;         ///< In frames of the game. It chooses the frame of an animation.
    bool mirrored = false;  ///< Left for right, before it is turned.
    Point heading = 1;      ///< Where its +x goes: `-I` stands a named ship upright.
};

/// The width that `text` would take.
[[nodiscard]] double text_width(std::string_view text, const TextStyle& style);
/// Lines no wider than `width`, broken at each '\n' and where Unicode allows. A word that is too wide is cut.
[[nodiscard]] std::vector<std::string> wrap_text(std::string_view text, const TextStyle& style, double width);

/// One shape of a canvas, as the shader takes it.
struct Mark;
class Font;
class StyledLine;

/// A list of text, panels and lines, later ones on top. It needs no GL, and is sharp at any scale.
/// Places and sizes are in the caller's own units: a place p lands on the pixel `origin + scale * p`.
class Canvas {
public:
    explicit Canvas(double scale = 1, Point origin = 0);
    Canvas(Canvas&&) noexcept;
    Canvas& operator=(Canvas&&) noexcept;
    ~Canvas();

    /// One line of UTF-8, with the middle of its capitals level with `at`. Digits are all one width.
    /// It may be in any script: docs/text.rst. What no font has shows as a box, and is told of once on stderr.
    void text(Point at, std::string_view text, const TextStyle& style = {});
    /// A line that shrinks by up to a quarter, and then is cut short with "…", to stay within `width`.
    void fitted_text(Point at, std::string_view text, TextStyle style, double width);
    /// Wrapped lines from the top of `box` down, shrunk until they fit in it. Only the first `shown` code points are
    /// drawn, where they will stay when the rest are.
    void paragraph(Rect box, std::string_view text, TextStyle style,
                   std::size_t shown = std::numeric_limits<std::size_t>::max());
    void panel(Rect rect, const PanelStyle& style);
    void line(Point from, Point to, const StrokeStyle& style = {});
    /// The part of a circle that runs clockwise from its top for `share` (0 to 1) of a turn.
    void arc(Point centre, double radius, double share, const StrokeStyle& style = {});
    /// A named sprite, `size` long. An unknown name is an Error.
    void icon(Point centre, SpriteName name, double size, Rgba tint, Point heading = 1);
    /// Any sprite, as it lies in its file. One that has no picture draws nothing.
    void picture(Rect rect, const Sprite& sprite, const PictureStyle& style = {});

    [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }

private:
    [[nodiscard]] Point to_pixels(Point place) const { return origin_ + scale_ * place; }
    void write(Point at, const StyledLine& line, const TextStyle& style, std::size_t shown_bytes);

    double scale_;
    Point origin_;
    std::vector<Mark> marks_;
    std::vector<std::shared_ptr<const Font>> fonts_;  ///< Those that the marks point to.
};

}  // namespace argand::render
