#pragma once

#include <span>
#include <vector>

#include "argand/render/text/harfbuzz.hpp"
#include "argand/render/text/unicode.hpp"

namespace argand::render {

enum class ClusterKind { letter, digit, punctuation, symbol, invisible };

/// A character with the marks that combine with it.
struct Cluster {
    std::span<const CodePoint> points;
    char32_t composed;   ///< The one code point that stands for all of them, or 0.
    ClusterKind kind;    ///< A space is punctuation.
    hb_script_t script;  ///< What belongs to no script takes that of the letters before it, or else after it.
    int level = 0;       ///< As in Unicode's annex 9: it runs from right to left if this is odd.

    [[nodiscard]] bool is_right_to_left() const { return level % 2 == 1; }
};

/// In the order of writing.
[[nodiscard]] std::vector<Cluster> clusters_of(std::span<const CodePoint> text);

/// Whether it only steers how its neighbours are drawn, so that a font needs no glyph for it.
[[nodiscard]] bool is_invisible(char32_t code);

/// Whether it is Chinese, Japanese or Korean.
[[nodiscard]] bool is_cjk(hb_script_t script);

}  // namespace argand::render
