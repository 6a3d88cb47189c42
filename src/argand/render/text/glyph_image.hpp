#pragma once

#include "argand/render/raster/font.hpp"
#include "argand/render/text/font.hpp"

namespace argand::render {

/// All that decides the image of a glyph: its strokes, or else the rest.
struct GlyphKey {
    const Glyph* strokes = nullptr;
    const Font* font = nullptr;
    int font_serial = 0;  ///< Another font may come to lie at the same address.
    unsigned id = 0;
    GlyphManner manner{};
    bool halo = false;

    bool operator==(const GlyphKey&) const = default;
};

/// The texels to a unit of the stroke letters in the image of a halo, which so serves every size.
inline constexpr double halo_density = 2;

/// For strokes and for a halo, the levels are those of `distance_image`. Otherwise they are opacity.
[[nodiscard]] GlyphImage glyph_image(const GlyphKey& key);

}  // namespace argand::render
