#pragma once

#include <string_view>

#include "argand/asset_files/png.hpp"

namespace argand {

/// As `decode_png`, but of a PNG or a JPEG file.
[[nodiscard]] Bitmap decode_picture(std::string_view file, int longest_side);

}  // namespace argand
