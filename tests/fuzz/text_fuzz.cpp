// A libFuzzer target for text: any bytes can be written, fitted and wrapped, into lines that are parts of them in
// order.

#include <cstdint>
#include <cstdlib>

#include "argand/render/canvas.hpp"

using namespace argand;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const render::TextStyle style{.bold = size % 2 == 0, .spacing = 0.2 * static_cast<double>(size % 3)};
    render::Canvas canvas;
    canvas.fitted_text(0, text, style, 100);
    canvas.paragraph({0, 0, 120, 2000}, text, style, size / 2);
    std::size_t at = 0;
    for (const std::string& line : render::wrap_text(text, style, 90)) {
        at = text.find(line, at);
        if (at == text.npos) std::abort();
        at += line.size();
    }
    return 0;
}
