#pragma once

#include <string_view>
#include <vector>

#include "argand/render/canvas.hpp"

namespace argand::render {

/// As `wrap_text`, with each line a part of `text`.
[[nodiscard]] std::vector<std::string_view> wrapped_lines(std::string_view text, const TextStyle& style, double width);

/// The most clusters from the start of `text` that fit in `width`, and at least one.
[[nodiscard]] std::string_view fitting_start(std::string_view text, const TextStyle& style, double width);

}  // namespace argand::render
