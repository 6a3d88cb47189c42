#include "argand/render/texture_atlas.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "argand/asset_files/source.hpp"
#include "argand/base/error.hpp"
#include "argand/render/gl_window.hpp"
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

SheetCell TextureAtlas::cell(const std::string& file, Cell part, CellStyle style) {
    if (!sheets_.contains(file)) sheets_[file] = {asset_stamp(file), load_png(file), {}};
    Sheet& sheet = sheets_[file];
    const std::tuple key{part.x, part.y, part.width, part.height, style};
    if (sheet.cells.contains(key)) return sheet.cells[key];
    if (!lies_within(part, sheet.image.size))
        throw Error(fmt::format("{}: it is {} x {} pixels, and has no cell of {} x {} at ({}, {})", file,
                                sheet.image.size.width, sheet.image.size.height, part.width, part.height, part.x,
                                part.y));
    const Image image = cut_cell(sheet.image, part, style);
    return sheet.cells[key] = {add(image), levels_of(image)};
}

void TextureAtlas::forget_if_stale() {
    const auto stale = [](const auto& entry) { return asset_stamp(entry.first) != entry.second.stamp; };
    if (std::none_of(sheets_.begin(), sheets_.end(), stale)) return;
    ++generation_;
    shelves_.clear();
    tiles_.clear();
    sprites_.clear();
    sheets_.clear();
}

glm::vec4 TextureAtlas::add(const Image& image) {
    Image framed = padded(image);
    Shelf& shelf = shelf_for(framed.size);
    const Tile& tile = tiles_.emplace_back(Tile{std::move(framed), shelf.used, shelf.top});
    shelf.used += tile.padded.size.width;
    upload(tile);
    return {tile.x + gutter, tile.y + gutter, image.size.width, image.size.height};
}

// A shelf takes only tiles of nearly its own height, so that a portrait wastes no room among bullets.
TextureAtlas::Shelf& TextureAtlas::shelf_for(Extent tile) {
    const int bottom = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
    for (Extent room = size_;;) {
        const auto found = std::ranges::find_if(shelves_, [&](const Shelf& shelf) {
            return tile.height <= shelf.height && 3 * tile.height >= 2 * shelf.height &&
                   shelf.used + tile.width <= room.width;
        });
        if (found != shelves_.end() || (tile.width <= room.width && bottom + tile.height <= room.height)) {
            if (room != size_) allocate(room);
            return found != shelves_.end() ? *found : shelves_.emplace_back(Shelf{bottom, tile.height});
        }
        (tile.width > room.width || room.width < room.height ? room.width : room.height) *= 2;
    }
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
    Image smaller;
    for (int level = 0; level <= last_level; ++level) {
        if (level > 0) smaller = halved(level == 1 ? tile.padded : smaller);
        const Image& image = level == 0 ? tile.padded : smaller;
        glTexSubImage2D(GL_TEXTURE_2D, level, tile.x >> level, tile.y >> level, image.size.width, image.size.height,
                        GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    }
}

}  // namespace argand::render
