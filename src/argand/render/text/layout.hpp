#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "argand/render/raster/font.hpp"
#include "argand/render/text/font.hpp"

// One line of text, at no particular size. Lengths are in the units of the stroke letters.
namespace argand::render {

inline constexpr double capital_height = 11.3;  ///< With the stroke.
inline constexpr double regular_half_stroke = 0.64;

/// A glyph of the stroke letters, placed by its middle, or one of a font, placed by its origin.
struct PlacedGlyph {
    const Glyph* strokes = nullptr;
    const Font* font = nullptr;
    unsigned id = 0;
    double x = 0;
    double lift = 0;
    int gaps = 0;          ///< How many times letter spacing is added to its left.
    std::size_t byte = 0;  ///< Where its cluster starts in the text.
};

/// The room that a cluster takes. A line is never cut within one.
struct Advance {
    std::size_t byte;
    double width;
    int gaps;
};

struct TextLine {
    std::vector<PlacedGlyph> glyphs;
    std::vector<Advance> advances;  ///< In the order of writing.
    double width = 0;
    int gaps = 0;
    bool latin_in_font = false;        ///< It has a Latin letter that the strokes lack.
    std::vector<char32_t> missing;     ///< What no font has.
    std::shared_ptr<const Font> font;  ///< Keeps the game's own font alive for `glyphs`.
};

struct LineOptions {
    bool spaced = false;         ///< Its letters will be set apart, so it gets no ligatures.
    bool latin_in_font = false;  ///< As another line of its paragraph has.
};

/// What a game chooses for all of its text.
struct Typeface {
    std::shared_ptr<const Font> font;  ///< It comes before the stroke letters and the stock fonts. It may be null.
    std::string language;              ///< A tag such as "zh-Hans", which chooses among a letter's forms.

    bool operator==(const Typeface&) const = default;
};

/// Any bytes will do. What no font has is a box.
[[nodiscard]] TextLine lay_out(std::string_view text, const Typeface& typeface, LineOptions options = {});

}  // namespace argand::render
