// A libFuzzer target for fonts: any file is refused with an Error, or can be laid out and drawn.

#include <cstdint>
#include <memory>
#include <string>

#include "argand/asset_files/font_file.hpp"
#include "argand/render/text/glyph_image.hpp"
#include "argand/render/text/layout.hpp"

using namespace argand;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto bytes = std::make_shared<const std::string>(reinterpret_cast<const char*>(data), size);
    render::Typeface typeface;
    try {
        check_font_file(*bytes);
        typeface.font = std::make_shared<const render::Font>(bytes);
    } catch (const Error&) {
        return 0;
    }
    for (const render::PlacedGlyph& glyph : render::lay_out("AV fi é\u0301 1 я אב", typeface).glyphs)
        if (const bool odd = glyph.byte % 2 == 1; glyph.font == typeface.font.get())
            (void)render::glyph_image(
                {.font = glyph.font, .id = glyph.id, .manner = {.em = 20, .bold = odd, .italic = odd}, .halo = odd});
    return 0;
}
