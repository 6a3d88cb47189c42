#pragma once

#include <memory>
#include <string_view>

#include "argand/render/canvas.hpp"
#include "argand/render/text/layout.hpp"

namespace argand::render {

/// Sets the typeface of all text from now on, on every thread.
void use_typeface(const Typeface& typeface);

/// A line in the present typeface, at the size and spacing of a style. Recent layouts are remembered.
/// A code point that no font has is told of on stderr, once.
class StyledLine {
public:
    StyledLine(std::string_view text, const TextStyle& style, bool latin_in_font = false);

    [[nodiscard]] const TextLine& layout() const { return *layout_; }

    // These are in the canvas's units.
    [[nodiscard]] double width() const;
    [[nodiscard]] double width_of(const Advance& advance) const {
        return (advance.width + advance.gaps * gap_) * unit_;
    }
    [[nodiscard]] double x_of(const PlacedGlyph& glyph) const {
        return (glyph.x + glyph.gaps * gap_ + bold_ / 2) * unit_;
    }

private:
    std::shared_ptr<const TextLine> layout_;
    double unit_;
    double bold_;  // What a letter gains in width.
    double gap_;   // That, and the spacing.
};

}  // namespace argand::render
