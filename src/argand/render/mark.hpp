#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "argand/base/asset_name.hpp"
#include "argand/render/rgba.hpp"

namespace argand::render {

struct Glyph;

enum class MarkKind { box, arc, glyph, icon };

/// One shape of a canvas. All lengths are in pixels. mark.vert reads the fields up to the colours.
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
    const Glyph* glyph = nullptr;
    SpriteName icon{};
};

}  // namespace argand::render
