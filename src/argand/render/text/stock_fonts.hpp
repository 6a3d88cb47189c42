#pragma once

#include <filesystem>

#include "argand/render/text/font.hpp"

// The fonts that text falls back on. Nothing else knows where they come from.
namespace argand::render {

enum class StockFont {
    general,  ///< DejaVu Sans: Latin, Cyrillic, Greek, Hebrew, Arabic and symbols.
    cjk,      ///< Noto Sans CJK: Japanese, Chinese and Korean.
};

/// Its file among the system's fonts, or an empty path.
[[nodiscard]] std::filesystem::path stock_font_file(StockFont font);

/// It is opened when first asked for. One that is not installed is null, which is said once on stderr.
[[nodiscard]] const Font* stock_font(StockFont font);

}  // namespace argand::render
