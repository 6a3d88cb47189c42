#pragma once

#include <optional>
#include <vector>

#include "argand/assets/backdrop.hpp"
#include "argand/render/backdrop.hpp"
#include "argand/render/gl_window.hpp"
#include "argand/render/layer_painter.hpp"
#include "argand/render/scenery_painter.hpp"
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
    /// The scenery or the overlay, with its files read.
    struct Coat {
        BackdropName name;
        BackdropAsset asset;
        double opacity;
        std::vector<FileStamp> pictures{};

        bool operator==(const Coat&) const = default;
    };

    /// All that the painted scenery depends on.
    struct Painting {
        std::vector<Coat> coats;  ///< Those that show, from the bottom.
        Motif motif;
        Point field;
        Rect shown;
        double seconds = 0;
        Extent size{};

        bool operator==(const Painting&) const = default;
    };

    [[nodiscard]] Painting painting_of(const Backdrop& backdrop, const View& view, Point field);
    [[nodiscard]] Coat load(BackdropName name, double opacity);
    [[nodiscard]] bool is_opaque(const Coat& coat) const;
    void repaint(Painting painting);
    [[nodiscard]] const Shader& lighting_for(double drain);

    bool software_ = is_software_gl();
    Shader lighting_;
    std::optional<Shader> draining_;  ///< A shader of its own, since software OpenGL pays for it on every pixel.
    SceneryPainter scenery_;
    std::optional<LayerPainter> layers_;  ///< Made when a backdrop first has a picture.
    Surface painted_{{1, 1}};
    std::optional<Painting> painting_;
    GlObject lights_{GlKind::texture};
    GlObject no_attributes_{GlKind::vertex_array};
};

}  // namespace argand::render
