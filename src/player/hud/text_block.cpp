#include "player/hud/text_block.hpp"

#include <algorithm>
#include <cctype>

namespace argand::app {
namespace {

constexpr double min_block_size = 7.5;

// Whether a letter of an alphabet begins with this byte. Accented Latin, Greek and Cyrillic have two bytes in UTF-8.
bool begins_letter(unsigned char byte) { return (byte < 0x80 && std::isalpha(byte)) || (byte >= 0xc3 && byte < 0xe0); }

bool is_within_word(std::string_view text, std::size_t at) {
    const auto letter_at = [&](std::size_t n) { return begins_letter(static_cast<unsigned char>(text[n])); };
    return at < text.size() && letter_at(at) &&
           (letter_at(at - 1) || (at > 1 && (text[at - 1] & 0x80) != 0 && letter_at(at - 2)));
}

// Whether a line ends between two letters that the text has side by side.
bool cuts_a_word(const TextBlock& block, std::string_view text) {
    std::size_t end = 0;
    return std::ranges::any_of(block.lines, [&](const std::string& line) {
        const std::size_t start = text.find(line, end);
        if (start == text.npos || line.empty()) return false;
        end = start + line.size();
        return is_within_word(text, end);
    });
}

}  // namespace

void TextBlock::draw(render::Canvas& canvas, render::Point at) const {
    at -= (height() + pitch()) / 2 * I;
    for (const std::string& line : lines) canvas.text(at += pitch() * I, line, style);
}

TextBlock fit_block(std::string_view text, render::TextStyle style, render::Point room) {
    TextBlock block{render::wrap_text(text, style, room.real()), style};
    while (block.style.size > min_block_size && (block.height() > room.imag() || cuts_a_word(block, text))) {
        block.style.size = std::max(0.9 * block.style.size, min_block_size);
        block.lines = render::wrap_text(text, block.style, room.real());
    }
    if (block.height() <= room.imag() || block.lines.size() < 2) return block;
    block.lines.resize(std::max<std::size_t>(1, static_cast<std::size_t>(room.imag() / block.pitch())));
    const double rest = room.real() - render::text_width("…", block.style);
    const std::vector<std::string> last = render::wrap_text(block.lines.back(), block.style, rest);
    block.lines.back() = (last.empty() ? "" : last.front()) + "…";
    return block;
}

}  // namespace argand::app
