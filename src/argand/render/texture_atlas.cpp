#include "argand/render/texture_atlas.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "argand/asset_files/sheet_mask.hpp"
#include "argand/asset_files/source.hpp"
#include "argand/base/error.hpp"
#include "argand/render/gl_window.hpp"
#include "argand/render/raster/font.hpp"
#include "argand/render/raster/sprite_raster.hpp"

namespace argand::render {
namespace {

constexpr int last_level = 3;
// One texel of the smallest level. Tiles are aligned to it and framed by it, so no level mixes two of them.
constexpr int gutter = 1 << last_level;

template <class Texel>
Image generate(Extent size, Texel texel) {
    Image image = blank_image(size);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x) image.at(x, y) = texel(x, y);
    return image;
}

Image padded(const Image& image) {
    const auto room = [](int side) { return (side + 3 * gutter - 1) / gutter * gutter; };
    const auto inside = [](int at, int side) { return std::clamp(at - gutter, 0, side - 1); };
    return generate({room(image.size.width), room(image.size.height)},
                    [&](int x, int y) { return image.at(inside(x, image.size.width), inside(y, image.size.height)); });
}

Image halved(const Image& image) {
    return generate({image.size.width / 2, image.size.height / 2}, [&](int x, int y) {
        const auto mean = [&](std::uint8_t Rgba::* part) {
            const auto pair = [&](int row) { return image.at(2 * x, row).*part + image.at(2 * x + 1, row).*part; };
            return static_cast<std::uint8_t>((pair(2 * y) + pair(2 * y + 1) + 2) / 4);
        };
        return Rgba(mean(&Rgba::r), mean(&Rgba::g), mean(&Rgba::b), mean(&Rgba::a));
    });
}

Image premultiplied_part(const Image& image, Cell part) {
    return generate({part.width, part.height}, [&](int x, int y) {
        const Rgba pixel = image.at(part.x + x, part.y + y);
        const auto covered = [&](std::uint8_t byte) { return static_cast<std::uint8_t>((byte * pixel.a + 127) / 255); };
        return Rgba(covered(pixel.r), covered(pixel.g), covered(pixel.b), pixel.a);
    });
}

// A highlight is to be more than a stray pixel, and may be as little as the core of a spark on a black square.
SheetCell measured(const Image& premultiplied, glm::vec4 texels) {
    std::vector<Rgba> visible = premultiplied.pixels;
    std::erase_if(visible, [](Rgba pixel) { return pixel.a < min_visible_alpha; });
    if (visible.empty()) return {texels};
    const auto level = [&](std::uint8_t Rgba::* channel, std::ptrdiff_t rank) {
        std::ranges::nth_element(visible, visible.begin() + rank, std::greater(), channel);
        return static_cast<float>(visible.begin()[rank].*channel) / 255;
    };
    const auto few = static_cast<std::ptrdiff_t>(std::sqrt(visible.size()) / 2);
    return {texels,
            {level(&Rgba::r, few), level(&Rgba::g, few), level(&Rgba::b, few)},
            level(&Rgba::a, std::ssize(visible) / 2)};
}

bool lies_within(Cell part, Extent size) {
    return part.x >= 0 && part.y >= 0 && part.width > 0 && part.height > 0 && part.width <= size.width - part.x &&
           part.height <= size.height - part.y;
}

}  // namespace

TextureAtlas::TextureAtlas() { allocate({1024, 1024}); }

glm::vec4 TextureAtlas::cell(const std::shared_ptr<const SpriteAsset>& sprite, double scale) {
    const std::pair key(sprite, scale <= 3 ? 4 : scale <= 7 ? 8 : 16);
    const auto found = sprites_.find(key);
    return found != sprites_.end() ? found->second : sprites_[key] = add(rasterise(*sprite, key.second));
}

glm::vec4 TextureAtlas::cell(const Glyph& glyph) {
    const auto found = glyphs_.find(&glyph);
    return found != glyphs_.end() ? found->second : glyphs_[&glyph] = add(distance_image(glyph));
}

SheetCell TextureAtlas::cell(const std::string& file, Cell part) {
    if (!sheets_.contains(file)) sheets_[file] = {asset_stamp(file), load_png(file), {}};
    Sheet& sheet = sheets_[file];
    const std::tuple key{part.x, part.y, part.width, part.height};
    if (sheet.cells.contains(key)) return sheet.cells[key];
    if (!lies_within(part, sheet.image.size))
        throw Error(fmt::format("{}: it is {} x {} pixels, and has no cell of {} x {} at ({}, {})", file,
                                sheet.image.size.width, sheet.image.size.height, part.width, part.height, part.x,
                                part.y));
    const Image image = premultiplied_part(sheet.image, part);
    return sheet.cells[key] = measured(image, add(image));
}

void TextureAtlas::forget_if_stale() {
    const auto stale = [](const auto& entry) { return asset_stamp(entry.first) != entry.second.stamp; };
    if (std::none_of(sheets_.begin(), sheets_.end(), stale)) return;
    shelf_ = {};
    tiles_.clear();
    sprites_.clear();
    glyphs_.clear();
    sheets_.clear();
}

glm::vec4 TextureAtlas::add(const Image& image) {
    Image framed = padded(image);
    make_room(framed.size);
    const Tile& tile = tiles_.emplace_back(Tile{std::move(framed), shelf_.used, shelf_.top});
    shelf_.used += tile.padded.size.width;
    shelf_.height = std::max(shelf_.height, tile.padded.size.height);
    upload(tile);
    return {tile.x + gutter, tile.y + gutter, image.size.width, image.size.height};
}

void TextureAtlas::make_room(Extent size) {
    if (shelf_.used + size.width > size_.width) shelf_ = {.top = shelf_.top + shelf_.height};
    Extent grown = size_;
    while (shelf_.top + size.height > grown.height) grown.height *= 2;
    while (size.width > grown.width || 2 * grown.width < grown.height) grown.width *= 2;
    if (grown != size_) allocate(grown);
}

void TextureAtlas::allocate(Extent size) {
    if (std::max(size.width, size.height) > largest_texture())
        throw Error(fmt::format("the sprites do not fit in a texture of {} pixels a side, the most on {}",
                                largest_texture(), driver_name()));
    size_ = size;
    store_texture(texture_, size, nullptr);
    for (int level = 1; level <= last_level; ++level)
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, size.width >> level, size.height >> level, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, last_level);
    // One level with one or two texels to a pixel is sharper than a blend of two levels, and half the work.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.7F);
    for (const Tile& tile : tiles_) upload(tile);
}

void TextureAtlas::upload(const Tile& tile) const {
    bind_texture(0, texture_.id());
    Image image = tile.padded;
    for (int level = 0; level <= last_level; ++level, image = halved(image))
        glTexSubImage2D(GL_TEXTURE_2D, level, tile.x >> level, tile.y >> level, image.size.width, image.size.height,
                        GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
}

}  // namespace argand::render
