#pragma once

#include <map>
#include <optional>
#include <string>

#include "argand/assets/backdrop.hpp"
#include "argand/render/backdrop.hpp"
#include "argand/render/gl_window.hpp"
#include "argand/render/shader.hpp"
#include "argand/render/surface.hpp"

namespace argand::render {

/// Paints scenery on a surface of its own, which may be coarser than the view, then lights it onto the view.
class BackdropPass {
public:
    BackdropPass();

    /// `lights` covers the field. `drain`, from 0 to 1, takes the colour away.
    void draw(Surface& surface, const View& view, Point field, const Backdrop& backdrop, const Image& lights,
              double drain = 0);

private:
    /// All that the painted scenery depends on.
    struct Painting {
        BackdropAsset scenery;
        BackdropAsset overlay;
        double overlay_opacity;
        double seconds;
        Point field;
        Rect shown;
        Extent size;

        bool operator==(const Painting&) const = default;
    };

    [[nodiscard]] const Shader& lighting_for(double drain);
    void repaint(const Backdrop& backdrop, Painting painting);
    void paint(BackdropName name, const std::string& glsl, double opacity, const Painting& painting);
    void cover(const Shader& shader, const Surface& surface, const Warp& to_pixels, Rect shown) const;

    bool software_ = is_software_gl();
    Shader lighting_;
    std::optional<Shader> draining_;         ///< A shader of its own, since software OpenGL pays for it on every pixel.
    std::map<std::string, Shader> shaders_;  ///< By their source text.
    Surface painted_{{1, 1}};
    std::optional<Painting> painting_;
    GlObject lights_{GlKind::texture};
    GlObject no_attributes_{GlKind::vertex_array};
};

}  // namespace argand::render
