#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace argand {

inline constexpr int longest_sheet_side = 4096;

/// A pixel with less alpha than this, out of 255, cannot be made out in play.
inline constexpr std::uint8_t min_visible_alpha = 16;

/// Which pixels of a sprite sheet can be seen.
struct SheetMask {
    int width = 0;
    int height = 0;
    std::vector<bool> visible;  ///< Top row first.

    /// The rectangle must lie within the sheet.
    [[nodiscard]] bool any_visible(int left, int top, int columns, int rows) const;
};

/// The mask of a picture as it is now. A file is decoded again only if its bytes have changed, whichever thread asks.
/// Throws an Error in the manner of `decode_picture`.
[[nodiscard]] std::shared_ptr<const SheetMask> sheet_mask(const std::filesystem::path& path);

/// The files whose masks this process has made.
[[nodiscard]] std::vector<std::string> masked_sheets();

}  // namespace argand
