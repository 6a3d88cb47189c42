#pragma once

#include <string_view>
#include <vector>

#include "argand/render/image.hpp"
#include "argand/render/raster/distance.hpp"

namespace argand::render {

/// A letter or an accent, as the centre lines of its strokes. Capitals run from y = 0 down to y = 10.
struct Glyph {
    Path strokes;
    double width;
};

/// A glyph whose middle lies `x` to the right of its line's start, raised by `lift`.
struct PlacedGlyph {
    const Glyph* glyph;
    double x;
    double lift;
};

struct TextLine {
    std::vector<PlacedGlyph> glyphs;
    double width = 0;
};

/// Lays out UTF-8 text with `gap` between the centre lines of neighbours.
[[nodiscard]] TextLine typeset(std::string_view text, double gap);

/// The part of the plane that a glyph's image shows, with x = 0 in the glyph's middle.
inline constexpr Rect glyph_area{-10, -6, 20, 24};
/// Alpha falls from 1 on a centre line to 0 this far from it. Shared with glyph.frag.
inline constexpr float glyph_reach = 4;

[[nodiscard]] Image distance_image(const Glyph& glyph);

}  // namespace argand::render
