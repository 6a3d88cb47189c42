#pragma once

#include <cstddef>
#include <string_view>

namespace argand {

inline constexpr std::size_t max_font_bytes = std::size_t{64} << 20;

/// Unless the bytes hold all the tables of a TrueType or OpenType font, or of the first in a collection, it throws an
/// Error with the place and the cause. It does not look inside the tables.
void check_font_file(std::string_view bytes);

}  // namespace argand
