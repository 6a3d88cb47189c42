#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <variant>

#include "argand/bullets/sprite.hpp"
#include "argand/render/rgba.hpp"
#include "argand/render/text/glyph_image.hpp"

namespace argand::render {

enum class MarkKind { box, arc, glyph, icon, picture };

struct FilePart {
    const char* file;
    Cell cell;
};

/// One shape of a canvas. All lengths are in pixels. mark.vert reads the fields up to the clip.
struct Mark {
    glm::vec2 centre;
    glm::vec2 axis{1, 0};
    glm::vec2 half_size;
    float slant = 0;
    MarkKind kind;
    glm::vec4 shape{};  ///< Explained in the kind's fragment shader.
    glm::vec4 cell{};   ///< Filled in when the mark is drawn.
    Rgba first;         ///< The colour runs from `first` to `last` along the axis.
    Rgba last = first;
    Rgba border{0, 0, 0, 0};
    glm::vec4 clip{-1e6, -1e6, 1e6, 1e6};  ///< The least and the greatest corner of what shows of a picture.
    /// Until it is drawn, a font's glyph has its origin as `centre` and a texel's side as `half_size`.
    std::variant<std::monostate, GlyphKey, SpriteName, FilePart> source{};
};

}  // namespace argand::render
