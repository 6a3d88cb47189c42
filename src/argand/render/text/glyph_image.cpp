#include "argand/render/text/glyph_image.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "argand/render/text/layout.hpp"

namespace argand::render {
namespace {

constexpr int halo_reach = static_cast<int>(glyph_reach * halo_density);
constexpr Extent halo_kernel_size{2 * halo_reach + 1, 2 * halo_reach + 1};
constexpr double levels_per_texel = 255.0 / halo_reach;

GlyphImage stroke_image(const Glyph& glyph) {
    const Image image = distance_image(glyph);
    GlyphImage result{image.size, {}, std::vector<std::uint8_t>(image.size.count())};
    std::ranges::transform(image.pixels, result.levels.begin(), &Rgba::a);
    return result;
}

// The levels about one texel that is full of ink. Like a stroke's, they count from a little within the edge.
std::vector<int> halo_kernel() {
    std::vector<int> kernel;
    for (int y = -halo_reach; y <= halo_reach; ++y)
        for (int x = -halo_reach; x <= halo_reach; ++x) {
            const double gap = std::hypot(x, y) - 0.5 + regular_half_stroke * halo_density;
            kernel.push_back(static_cast<int>(255 - gap * levels_per_texel));
        }
    return kernel;
}

// The edge lies farther from a texel that has less ink.
void spread(GlyphImage& halo, int x, int y, std::uint8_t ink) {
    static const std::vector<int> kernel = halo_kernel();
    const int less = static_cast<int>((255 - ink) * levels_per_texel / 255);
    for (int row = 0; row < halo_kernel_size.height; ++row) {
        const int* given = &kernel[halo_kernel_size.index(0, row)];
        std::uint8_t* levels = &halo.levels[halo.size.index(x, y + row)];
        for (int i = 0; i < halo_kernel_size.width; ++i)
            levels[i] = static_cast<std::uint8_t>(std::max<int>(levels[i], given[i] - less));
    }
}

GlyphImage halo_about(const GlyphImage& ink) {
    if (ink.levels.empty()) return {};
    const Extent size{ink.size.width + 2 * halo_reach, ink.size.height + 2 * halo_reach};
    GlyphImage halo{size, ink.corner - Point(halo_reach, halo_reach), std::vector<std::uint8_t>(size.count())};
    for (int y = 0; y < ink.size.height; ++y)
        for (int x = 0; x < ink.size.width; ++x)
            if (const std::uint8_t level = ink.levels[ink.size.index(x, y)]; level > 16) spread(halo, x, y, level);
    return halo;
}

// Colours are blended as they are stored, not as light, which would leave thin, bright strokes too dim.
GlyphImage brightened(GlyphImage image) {
    static const auto curve = [] {
        std::array<std::uint8_t, 256> levels{};
        for (std::size_t i = 0; i < levels.size(); ++i)
            levels[i] = static_cast<std::uint8_t>(std::lround(255 * std::pow(static_cast<double>(i) / 255, 0.75)));
        return levels;
    }();
    for (std::uint8_t& level : image.levels) level = curve[level];
    return image;
}

}  // namespace

GlyphImage glyph_image(const GlyphKey& key) {
    if (key.strokes) return stroke_image(*key.strokes);
    const GlyphImage ink = key.font->draw(key.id, key.manner);
    return key.halo ? halo_about(ink) : brightened(ink);
}

}  // namespace argand::render
