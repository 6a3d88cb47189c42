#pragma once

#include <optional>
#include <string>

#include "argand/base/asset_name.hpp"
#include "argand/base/error.hpp"
#include "argand/math/cmplx.hpp"

namespace argand {

/// A rectangle of a picture, in pixels from its top left corner.
struct Cell {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

namespace detail {
struct Poses;
struct SpriteArt;
}  // namespace detail

/// A named picture, or a cell of a picture file. With neither, nothing is drawn and nothing hits.
struct Sprite {
    SpriteName name{};
    cmplx size{};   ///< Along the picture's own x and y, in field units. It points along +x unless it says otherwise.
    cmplx pivot{};  ///< The point that sits at the body's position and about which it turns, from the centre.
    const char* file = "";
    Cell cell{};
    Site site{"", 0};
    bool round = false;  ///< Nothing of it shows outside the circle that fits its longer side.
    /// The frames and the manner of a sprite of a file, if it is more than its `cell`. It lasts as long as the program.
    const detail::SpriteArt* art = nullptr;

    [[nodiscard]] constexpr bool is_sheet() const { return site.line != 0; }
    [[nodiscard]] constexpr bool is_seen() const { return !name.empty() || is_sheet(); }

    /// The radius of a circle about the pivot that holds the whole picture, in every frame and pose.
    [[nodiscard]] double reach() const;

    // Each of these gives a changed copy of a sprite of a file.

    /// Says which way the picture points, such as `-I` for up.
    [[nodiscard]] Sprite pointing(cmplx dir, Site here = {}) const;
    /// Draws its pixels as sharp squares.
    [[nodiscard]] Sprite crisp(Site here = {}) const;
    /// Draws a pixel as `factor` units.
    [[nodiscard]] Sprite scaled(double factor, Site here = {}) const;
    /// `art["witch"].with_poses({.left = art["witch_left"], .cast = art["witch_cast"]})`
    [[nodiscard]] Sprite with_poses(const detail::Poses& poses, Site here = {}) const;
};

/// What a sprite shows in place of itself. If only one side is given, the other is its mirror image.
struct detail::Poses {
    std::optional<Sprite> left{};
    std::optional<Sprite> right{};
    std::optional<Sprite> cast{};
};

/// A cell of a PNG file, one pixel to a unit, drawn pointing along +x. The path is relative to the source file that
/// names it. `pivot` is in pixels from the cell's top left corner, and is the centre unless given.
/// A type derived with one is untinted and faces the way that it moves, unless it says otherwise.
[[nodiscard]] constexpr Sprite sheet(const char* file, Cell cell, std::optional<cmplx> pivot = {}, Site site = {}) {
    const cmplx size(cell.width, cell.height);
    return {{}, size, pivot.value_or(size / 2) - size / 2, file, cell, site};
}

/// The path of a sprite's PNG file; empty if it has none.
[[nodiscard]] std::string sheet_path(const Sprite& sprite);

}  // namespace argand
