#pragma once

#include <span>
#include <string_view>

namespace argand::render {

/// A character and the path data of its strokes, which start at x = 0.
struct GlyphSource {
    char32_t character;
    const char* strokes;
};

/// Letters made from a plain one and an accent: the nth of `letters` from the nth of `bases`.
struct AccentSource {
    std::u32string_view letters;
    std::u32string_view bases;
    const char* strokes;
};

[[nodiscard]] std::span<const GlyphSource> glyph_sources();
[[nodiscard]] std::span<const AccentSource> accent_sources();

}  // namespace argand::render
