#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace argand::render {

/// What a sequence of bytes that is not UTF-8 becomes.
inline constexpr char32_t replacement_character = 0xfffd;

struct CodePoint {
    char32_t value;
    std::size_t byte;  ///< Where it starts in its text.
};

[[nodiscard]] std::vector<CodePoint> decode_utf8(std::string_view text);

enum class LineBreak { never, allowed, forced };

/// Whether a line may end after each code point, by Unicode's annex 14. Korean words are kept whole, and
/// no line starts with a small kana.
[[nodiscard]] std::vector<LineBreak> line_breaks(std::span<const CodePoint> text);

}  // namespace argand::render
