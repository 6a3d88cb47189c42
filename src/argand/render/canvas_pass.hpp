#pragma once

#include <array>
#include <vector>

#include "argand/render/canvas.hpp"
#include "argand/render/mark.hpp"
#include "argand/render/shader.hpp"
#include "argand/render/surface.hpp"
#include "argand/render/text/glyph_texture.hpp"
#include "argand/render/texture_atlas.hpp"

namespace argand::render {

enum class Blending {
    over,
    onto_veil,  ///< Adds back what a VeilPass has hidden of the canvas.
};

/// Draws a canvas, with one instanced draw for each run of marks of a kind.
class CanvasPass {
public:
    CanvasPass();

    void draw(Surface& surface, Rect clip, const Canvas& canvas, TextureAtlas& atlas,
              Blending blending = Blending::over);

private:
    void upload(const Canvas& canvas, TextureAtlas& atlas);

    std::array<Shader, 5> shaders_;
    GlObject layout_{GlKind::vertex_array};
    GlObject buffer_{GlKind::buffer};
    GlyphTexture glyphs_;
    std::vector<Mark> marks_;
};

}  // namespace argand::render
