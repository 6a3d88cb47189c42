#pragma once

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
#include "argand/render/sheet_cell.hpp"

namespace argand::render {

/// The one texture that every sprite is drawn from. A picture is painted into it when first asked for.
/// Each `cell` is a rectangle of texels (x, y, width, height), which stays valid as the texture grows.
class TextureAtlas {
public:
    TextureAtlas();

    /// The sprite with its margins, sharp at `scale` pixels to a unit.
    [[nodiscard]] glm::vec4 cell(const std::shared_ptr<const SpriteAsset>& sprite, double scale);
    /// A part of a picture. A missing file, or a part that lies outside the picture, is an Error.
    [[nodiscard]] SheetCell cell(const std::string& file, Cell part, CellStyle style = {});

    /// Forgets every cell if a file has changed since it was read.
    void forget_if_stale();
    /// How many times it has done so.
    [[nodiscard]] std::size_t generation() const { return generation_; }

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
        std::map<std::tuple<int, int, int, int, CellStyle>, SheetCell> cells;
    };
    /// Tiles fill shelves from left to right.
    struct Shelf {
        int top;
        int height;
        int used = 0;
    };

    glm::vec4 add(const Image& image);
    [[nodiscard]] Shelf& shelf_for(Extent tile);
    void allocate(Extent size);
    void upload(const Tile& tile) const;

    GlObject texture_{GlKind::texture};
    Extent size_;
    std::size_t generation_ = 0;
    std::vector<Shelf> shelves_;
    std::vector<Tile> tiles_;
    std::map<std::pair<std::shared_ptr<const SpriteAsset>, int>, glm::vec4> sprites_;  ///< By density too.
    std::map<std::string, Sheet> sheets_;
};

}  // namespace argand::render
