#pragma once

#include <span>
#include <vector>

#include "argand/render/raster/font.hpp"
#include "argand/render/text/clusters.hpp"
#include "argand/render/text/font.hpp"

namespace argand::render {

/// What a cluster is drawn from. With neither, nothing has it.
struct Face {
    const Font* font = nullptr;
    const StrokeLetter* strokes = nullptr;
};

/// Chooses faces for the clusters of one text: the game's own font, or else the stroke letters, or else a stock font.
/// The strokes take no letter of a script unless they have all of those in the text, so no word mixes them with a font.
class Fallback {
public:
    Fallback(std::span<const Cluster> text, const Font* own_font, bool latin_in_font);

    [[nodiscard]] Face face_for(const Cluster& cluster) const;
    /// Whether the strokes are kept from this script.
    [[nodiscard]] bool needs_font(hb_script_t script) const;

private:
    [[nodiscard]] bool suits_strokes(const Cluster& cluster) const;

    const Font* own_font_;
    std::vector<hb_script_t> in_font_;
};

}  // namespace argand::render
