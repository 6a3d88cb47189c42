#include "argand/render/text/stock_fonts.hpp"

#include <fmt/format.h>

#include <memory>

#include "argand/base/error.hpp"
#include "argand/platform/font_files.hpp"
#include "argand/platform/terminal.hpp"

namespace argand::render {
namespace {

struct StockSource {
    const char* file;
    const char* package;
};

StockSource source_of(StockFont font) {
    return font == StockFont::general ? StockSource{"DejaVuSans.ttf", "fonts-dejavu-core"}
                                      : StockSource{"NotoSansCJK-Regular.ttc", "fonts-noto-cjk"};
}

std::unique_ptr<const Font> open_stock(StockFont font) {
    try {
        const std::filesystem::path file = stock_font_file(font);
        if (file.empty()) throw Error("it is not among the system's fonts");
        return std::make_unique<const Font>(file);
    } catch (const Error& error) {
        const auto [file, package] = source_of(font);
        write_to_stderr(fmt::format("warning: {}: {}; install the package {}\n", file, error.what(), package));
        return nullptr;
    }
}

template <StockFont font>
const Font* opened_once() {
    static const std::unique_ptr<const Font> opened = open_stock(font);
    return opened.get();
}

}  // namespace

std::filesystem::path stock_font_file(StockFont font) { return find_system_font(source_of(font).file); }

const Font* stock_font(StockFont font) {
    return font == StockFont::general ? opened_once<StockFont::general>() : opened_once<StockFont::cjk>();
}

}  // namespace argand::render
