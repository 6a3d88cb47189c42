#include "argand/render/sheet_cell.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "argand/asset_files/sheet_mask.hpp"

namespace argand::render {
namespace {

using detail::ArtBlend;

bool is_visible(Rgba pixel) { return pixel.a >= min_visible_alpha; }

Rgba blended_texel(Rgba pixel, ArtBlend blend) {
    const auto inverse = [](std::uint8_t byte) { return static_cast<std::uint8_t>(255 - byte); };
    if (blend == ArtBlend::multiply) pixel = {inverse(pixel.r), inverse(pixel.g), inverse(pixel.b), pixel.a};
    return blend == ArtBlend::add_ignoring_alpha ? pixel : pixel.premultiplied();
}

// Art for such a blend is often drawn on an opaque square that has no effect. A rim should follow the art.
void outline_by_effect(Image& cell) {
    const auto effect = [](Rgba texel) { return std::max({texel.r, texel.g, texel.b}); };
    if (std::ranges::none_of(cell.pixels, [&](Rgba texel) { return effect(texel) >= min_visible_alpha; })) return;
    for (Rgba& texel : cell.pixels) texel.a = effect(texel);
}

// How many pixels have each level of one channel.
class LevelCounts {
public:
    void add(std::uint8_t level) { ++counts_[level]; }

    // The level of the pixel that has `rank` brighter ones before it.
    [[nodiscard]] float ranked(std::size_t rank) const {
        std::size_t level = 255;
        for (std::size_t seen = counts_[level]; seen <= rank; seen += counts_[level]) --level;
        return static_cast<float>(level) / 255;
    }

private:
    std::array<std::size_t, 256> counts_{};
};

}  // namespace

Image cut_cell(const Image& sheet, Cell part, CellStyle style) {
    const int width = style.rotated ? part.height : part.width, height = style.rotated ? part.width : part.height;
    const int frame = style.framed ? 1 : 0;
    Image cell = blank_image({width + 2 * frame, height + 2 * frame});
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            cell.at(frame + x, frame + y) = blended_texel(
                style.rotated ? sheet.at(part.x + height - 1 - y, part.y + x) : sheet.at(part.x + x, part.y + y),
                style.blend);
    if (style.blend != ArtBlend::normal) outline_by_effect(cell);
    return cell;
}

// A highlight is to be more than a stray pixel, and may be as little as the core of a spark on a black square.
CellLevels levels_of(const Image& cell) {
    LevelCounts red, green, blue, alpha;
    glm::dvec3 sum{};
    std::size_t visible = 0;
    for (const Rgba texel : cell.pixels) {
        if (!is_visible(texel)) continue;
        red.add(texel.r), green.add(texel.g), blue.add(texel.b), alpha.add(texel.a);
        sum += glm::dvec3(texel.r, texel.g, texel.b);
        ++visible;
    }
    if (visible == 0) return {};
    const auto few = static_cast<std::size_t>(std::sqrt(visible) / 2);
    return {{red.ranked(few), green.ranked(few), blue.ranked(few)},
            sum / (255.0 * static_cast<double>(visible)),
            alpha.ranked(visible / 2)};
}

}  // namespace argand::render
