#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "argand/render/canvas.hpp"

namespace argand::app {

/// Wrapped lines, measured so that other things can be placed around them.
struct TextBlock {
    std::vector<std::string> lines;
    render::TextStyle style;

    [[nodiscard]] double pitch() const { return 1.7 * style.size; }
    [[nodiscard]] double height() const { return pitch() * static_cast<double>(lines.size()); }
    /// As Canvas::text, with the middle of the block level with `at`.
    void draw(render::Canvas& canvas, render::Point at) const;
};

/// Shrinks the text until its lines fit in `room`, with no word cut if that can be helped. What does not fit at the
/// least size that can be read is left out, and "…" ends the rest.
[[nodiscard]] TextBlock fit_block(std::string_view text, render::TextStyle style, render::Point room);

[[nodiscard]] inline render::TextStyle resized(render::TextStyle style, double size) {
    style.size = size;
    return style;
}

}  // namespace argand::app
