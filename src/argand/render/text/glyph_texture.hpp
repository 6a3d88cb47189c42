#pragma once

#include <glm/vec4.hpp>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "argand/render/gl_object.hpp"
#include "argand/render/mark.hpp"

namespace argand::render {

/// The images of the glyphs in use, in a texture of one channel. When it is full it starts afresh, larger up to a
/// limit.
class GlyphTexture {
public:
    GlyphTexture();

    /// Gives each glyph among the marks its cell, and one of a font its true centre and size.
    void place(std::span<Mark> marks);

    [[nodiscard]] unsigned id() const { return texture_.id(); }

private:
    struct Tile {
        glm::vec4 cell{};
        glm::vec2 middle{};  ///< From the glyph's origin.
    };
    struct Hash {
        std::size_t operator()(const GlyphKey& key) const;
    };

    [[nodiscard]] bool find_tiles(std::span<const Mark> marks);
    [[nodiscard]] std::optional<Tile> add(const GlyphImage& image);
    void start_afresh(int side);

    GlObject texture_{GlKind::texture};
    int side_ = 0;
    /// Tiles fill shelves from left to right.
    struct Shelf {
        int top = 0;
        int height = 0;
        int used = 0;
    };
    std::vector<Shelf> shelves_;
    std::unordered_map<GlyphKey, Tile, Hash> tiles_;
    std::vector<Tile> found_;  ///< For each glyph among the marks.
};

}  // namespace argand::render
