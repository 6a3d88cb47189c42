#pragma once

#include <glm/vec4.hpp>
#include <vector>

#include "argand/render/scene_screen.hpp"
#include "argand/render/shader.hpp"
#include "argand/render/surface.hpp"

namespace argand::render {

/// Covers what a pattern's Screen hides: all that is in the dark, and all beyond the edge of a warped field.
class VeilPass {
public:
    VeilPass();

    /// It leaves how far each pixel is covered in the surface's alpha, for `Blending::onto_veil`.
    void draw(Surface& surface, const View& view, const SceneScreen& screen, double lead);
    /// Makes the view's area opaque again.
    static void restore_alpha(Surface& surface, const View& view);

private:
    void draw_lights(const View& view, const SceneScreen& screen, double lead);

    Shader light_shader_;
    Shader veil_shader_;
    Surface lit_{{1, 1}};           ///< A coarse picture of the view's area, white where it is lit.
    std::vector<glm::vec4> discs_;  ///< Each light's place, radius and strength.
    GlObject layout_{GlKind::vertex_array};
    GlObject buffer_{GlKind::buffer};
    GlObject no_attributes_{GlKind::vertex_array};
};

}  // namespace argand::render
