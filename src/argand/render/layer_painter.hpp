#pragma once

#include <map>
#include <string>

#include "argand/assets/backdrop_files.hpp"
#include "argand/platform/file_reading.hpp"
#include "argand/render/shader.hpp"
#include "argand/render/surface.hpp"

namespace argand::render {

/// Paints the pictures of backdrops. Each has a texture of its own, so that it repeats with no seam.
class LayerPainter {
public:
    LayerPainter();

    /// Reads the layer's picture if it is new or has changed, and returns its stamp. A bad one is an Error.
    FileStamp load(const ScrollingLayer& layer);

    // These two take a layer that is loaded.
    /// Whether nothing shows through it.
    [[nodiscard]] bool is_opaque(const ScrollingLayer& layer) const;
    /// Covers the bound surface, which shows that part of the field. `fade` multiplies the layer's opacity.
    void paint(const Surface& surface, Rect shown, const ScrollingLayer& layer, double seconds, double fade);

private:
    struct Picture {
        GlObject texture{GlKind::texture};
        FileStamp stamp;
        Point size;  ///< 0 until it has been read.
        bool opaque = false;
        bool has_mipmaps = false;
    };

    static void bind(Picture& picture, double pixels_a_texel, bool crisp);

    Shader shader_;
    std::map<std::string, Picture> pictures_;
};

}  // namespace argand::render
