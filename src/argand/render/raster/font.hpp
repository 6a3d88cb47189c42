#pragma once

#include "argand/render/image.hpp"
#include "argand/render/raster/distance.hpp"

namespace argand::render {

/// A letter or an accent, as the centre lines of its strokes. Capitals run from y = 0 down to y = 10.
struct Glyph {
    Path strokes;
    double width;
};

/// A character of the engine's own stroke letters. A space has no glyph.
struct StrokeLetter {
    const Glyph* glyph = nullptr;
    double width = 0;
    const Glyph* accent = nullptr;
    double lift = 0;  ///< Of the accent.
};

/// Null if there is none.
[[nodiscard]] const StrokeLetter* stroke_letter(char32_t code);

/// The part of the plane that a glyph's image shows, with x = 0 in the glyph's middle.
inline constexpr Rect glyph_area{-10, -6, 20, 24};
/// Alpha falls from 1 on a centre line to 0 this far from it. Shared with glyph.frag.
inline constexpr float glyph_reach = 4;

[[nodiscard]] Image distance_image(const Glyph& glyph);

}  // namespace argand::render
