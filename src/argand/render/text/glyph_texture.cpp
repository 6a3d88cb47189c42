#include "argand/render/text/glyph_texture.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <functional>

namespace argand::render {
namespace {

constexpr int first_texture_side = 1024, max_texture_side = 4096;

// A blank frame keeps neighbours out of the filter. GL takes rows of a multiple of 4 bytes, and shelves come in steps.
Extent framed_size(Extent size) { return {(size.width + 5) / 4 * 4, (size.height + 9) / 8 * 8}; }

std::vector<std::uint8_t> framed_levels(const GlyphImage& image, Extent size) {
    std::vector<std::uint8_t> levels(size.count());
    for (int y = 0; y < image.size.height; ++y)
        std::copy_n(&image.levels[image.size.index(0, y)], image.size.width, &levels[size.index(1, y + 1)]);
    return levels;
}

}  // namespace

std::size_t GlyphTexture::Hash::operator()(const GlyphKey& key) const {
    if (key.strokes) return std::hash<const Glyph*>()(key.strokes);
    return 4099 * std::size_t{key.id} + static_cast<std::size_t>(8 * key.manner.em + 4 * key.manner.shift);
}

GlyphTexture::GlyphTexture() { start_afresh(first_texture_side); }

void GlyphTexture::start_afresh(int side) {
    side_ = side;
    shelves_.clear();
    tiles_.clear();
    store_texture(texture_, {1, 1}, nullptr);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
}

// What does not fit even in the largest texture, freshly emptied, is left out.
void GlyphTexture::place(std::span<Mark> marks) {
    for (bool is_last_try = false; !find_tiles(marks) && !is_last_try;) {
        const int limit = std::min(max_texture_side, largest_texture());
        start_afresh(std::min(2 * side_, limit));
        is_last_try = side_ == limit;
    }
    auto tile = found_.begin();
    for (Mark& mark : marks) {
        const auto* glyph = std::get_if<GlyphKey>(&mark.source);
        if (!glyph) continue;
        mark.cell = tile->cell;
        if (glyph->font) mark.centre += tile->middle * mark.half_size;
        if (glyph->font || mark.cell.z == 0) mark.half_size *= glm::vec2(mark.cell.z, mark.cell.w) / 2.0F;
        ++tile;
    }
}

bool GlyphTexture::find_tiles(std::span<const Mark> marks) {
    found_.clear();
    bool all_fit = true;
    for (const Mark& mark : marks) {
        const auto* glyph = std::get_if<GlyphKey>(&mark.source);
        if (!glyph) continue;
        auto known = tiles_.find(*glyph);
        if (known == tiles_.end() && all_fit) {
            const std::optional<Tile> tile = add(glyph_image(*glyph));
            if (tile) known = tiles_.emplace(*glyph, *tile).first;
            all_fit = tile.has_value();
        }
        found_.push_back(known == tiles_.end() ? Tile() : known->second);
    }
    return all_fit;
}

std::optional<GlyphTexture::Tile> GlyphTexture::add(const GlyphImage& image) {
    if (image.levels.empty()) return Tile();
    const Extent size = framed_size(image.size);
    auto shelf = std::ranges::find_if(
        shelves_, [&](const Shelf& other) { return other.height == size.height && other.used + size.width <= side_; });
    if (shelf == shelves_.end()) {
        const int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
        if (top + size.height > side_ || size.width > side_) return std::nullopt;
        shelf = shelves_.insert(shelf, {top, size.height});
    }
    bind_texture(0, texture_.id());
    glTexSubImage2D(GL_TEXTURE_2D, 0, shelf->used, shelf->top, size.width, size.height, GL_RED, GL_UNSIGNED_BYTE,
                    framed_levels(image, size).data());
    const glm::vec4 cell(shelf->used + 1, shelf->top + 1, image.size.width, image.size.height);
    shelf->used += size.width;
    return Tile{cell, to_vec(image.corner + Point(image.size.width, image.size.height) / 2.0)};
}

}  // namespace argand::render
