#include <algorithm>

#include "argand/render/canvas.hpp"

namespace argand::render {
namespace {

bool continues(char byte) { return (byte & 0xc0) == 0x80; }

// The number of bytes, in whole letters and at least one, that fit in `width`.
std::size_t fitting(std::string_view text, const TextStyle& style, double width) {
    std::size_t fits = 0;
    for (std::size_t end = 1; end <= text.size(); ++end) {
        if (end < text.size() && continues(text[end])) continue;
        if (fits > 0 && text_width(text.substr(0, end), style) > width) break;
        fits = end;
    }
    return fits;
}

}  // namespace

std::vector<std::string> wrap_text(std::string_view text, const TextStyle& style, double width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::size_t end = fitting(text, style, width);
        if (const std::size_t space = text.find_last_of(" /", end); end < text.size() && space != text.npos)
            end = space + 1;
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(end);
    }
    return lines;
}

void Canvas::fitted_text(Point at, std::string_view text, TextStyle style, double width) {
    const double needed = text_width(text, style);
    if (needed > width) style.size *= std::max(0.75, width / needed);
    if (0.75 * needed <= width) return this->text(at, text, style);
    this->text(at, std::string(text.substr(0, fitting(text, style, width - style.size))) + "…", style);
}

void Canvas::paragraph(Rect box, std::string_view text, TextStyle style, std::size_t shown) {
    Point at = box.corner() + Point(box.width * static_cast<int>(style.align) / 2, 0.85 * style.size);
    for (const std::string& line : wrap_text(text, style, box.width)) {
        std::size_t end = 0;
        for (; end < line.size() && (shown > 0 || continues(line[end])); ++end) shown -= continues(line[end]) ? 0 : 1;
        this->text(at, line.substr(0, end), style);
        at += Point(0, 1.7 * style.size);
    }
}

}  // namespace argand::render
