#pragma once

#include <string_view>

#include "argand/asset_files/png.hpp"

namespace argand {

/// As `decode_png`, but of a PNG, JPEG or BMP file. Black is clear in a BMP that has no alpha, as it is in Danmakufu.
[[nodiscard]] Bitmap decode_picture(std::string_view file, int longest_side);

}  // namespace argand
