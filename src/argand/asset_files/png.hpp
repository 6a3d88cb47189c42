#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace argand {

inline constexpr std::size_t max_png_bytes = std::size_t{256} << 20;

/// Pixels, top row first, with a byte each for red, green, blue and, if it has that, an alpha that is not
/// premultiplied.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> bytes;
    bool has_alpha = true;
};

/// Throws an Error in the manner of `decode_png` if a side is longer than this.
void check_sides(const Bitmap& bitmap, int longest_side);

/// The samples of any kind of PNG file, always with alpha. Its gamma and colour profile are ignored.
/// Otherwise throws an Error for the caller to put the file's name before: "is not a PNG file".
[[nodiscard]] Bitmap decode_png(std::string_view file, int longest_side);

/// The bytes of a PNG file.
[[nodiscard]] std::string encode_png(const Bitmap& bitmap);

}  // namespace argand
