#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "argand/bullets/sprite.hpp"
#include "argand/platform/files.hpp"
#include "argand/render/gl_object.hpp"
#include "argand/render/image.hpp"

namespace argand::render {

struct Glyph;

/// A cell of a sheet, with what it takes to tell whether it is too dark to be seen. Levels are from 0 to 1.
struct SheetCell {
    glm::vec4 texels;
    glm::vec3 highlight{};  ///< For each channel, the level that its brightest pixels reach over black.
    float alpha = 0;        ///< The median of its visible pixels; 0 if it is blank.
};

/// The one texture that everything is drawn from. A picture is painted into it when first asked for.
/// Each `cell` is a rectangle of texels (x, y, width, height), which stays valid as the texture grows.
class TextureAtlas {
public:
    TextureAtlas();

    /// The sprite with its margins, sharp at `scale` pixels to a unit.
    [[nodiscard]] glm::vec4 cell(const std::shared_ptr<const SpriteAsset>& sprite, double scale);
    [[nodiscard]] glm::vec4 cell(const Glyph& glyph);
    /// A part of a PNG file. A missing file, or a part that lies outside the picture, is an Error.
    [[nodiscard]] SheetCell cell(const std::string& file, Cell part);

    /// Forgets every cell if a PNG file has changed since it was read.
    void forget_if_stale();

    [[nodiscard]] unsigned texture() const { return texture_.id(); }

private:
    struct Tile {
        Image padded;
        int x;
        int y;
    };
    struct Sheet {
        FileStamp stamp;
        Image image;
        std::map<std::tuple<int, int, int, int>, SheetCell> cells;
    };

    glm::vec4 add(const Image& image);
    void make_room(Extent size);
    void allocate(Extent size);
    void upload(const Tile& tile) const;

    GlObject texture_{GlKind::texture};
    Extent size_;
    /// Tiles fill shelves from left to right.
    struct Shelf {
        int top = 0;
        int height = 0;
        int used = 0;
    } shelf_;
    std::vector<Tile> tiles_;
    std::map<std::pair<std::shared_ptr<const SpriteAsset>, int>, glm::vec4> sprites_;  ///< By density too.
    std::map<const Glyph*, glm::vec4> glyphs_;
    std::map<std::string, Sheet> sheets_;
};

}  // namespace argand::render
