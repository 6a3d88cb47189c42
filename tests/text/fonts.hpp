#pragma once

#include <memory>
#include <string>
#include <utility>

#include "argand/platform/file_reading.hpp"
#include "argand/platform/font_files.hpp"
#include "argand/render/text/typeset.hpp"

namespace argand::test {

/// The bytes of a font that an author might bring: one that text never falls back on.
inline std::string serif_bytes() { return read_file(find_system_font("DejaVuSerif.ttf"), 1 << 20); }

/// All text has this typeface while it lives.
struct UsingTypeface {
    explicit UsingTypeface(const render::Typeface& typeface) { render::use_typeface(typeface); }
    UsingTypeface(const UsingTypeface&) = delete;
    UsingTypeface& operator=(const UsingTypeface&) = delete;
    ~UsingTypeface() { render::use_typeface({}); }
};

inline render::Typeface serif() {
    return {std::make_shared<const render::Font>(std::make_shared<const std::string>(serif_bytes()))};
}

}  // namespace argand::test
