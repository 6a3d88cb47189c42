#pragma once

#include <compare>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "argand/asset_files/sprite_art.hpp"
#include "argand/bullets/sprite.hpp"
#include "argand/render/image.hpp"

namespace argand::render {

/// How a part of a picture is made ready for drawing.
struct CellStyle {
    bool rotated = false;  ///< The file holds it turned a quarter turn clockwise; it is stood upright.
    bool framed = false;   ///< It gets a transparent pixel on every side, so that its edges are as smooth as the rest.
    detail::ArtBlend blend = detail::ArtBlend::normal;

    auto operator<=>(const CellStyle&) const = default;
};

/// What it takes to tell whether a picture is too dark to be seen, and what light it casts. All are from 0 to 1.
struct CellLevels {
    glm::vec3 highlight{};  ///< For each channel, the level that its brightest pixels reach over black.
    glm::vec3 mean{};       ///< Of its visible pixels, over black.
    float alpha = 0;        ///< The median of its visible pixels; 0 if it is blank.
};

/// A cell of a sheet, in a TextureAtlas.
struct SheetCell {
    glm::vec4 texels;
    CellLevels levels;
};

/// A part that lies within the sheet, premultiplied. With a blend other than `normal`, a texel is the light that is
/// added or taken away, or the share that is taken away, and its alpha only gives the outline.
[[nodiscard]] Image cut_cell(const Image& sheet, Cell part, CellStyle style);

[[nodiscard]] CellLevels levels_of(const Image& cell);

}  // namespace argand::render
