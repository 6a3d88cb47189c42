#include "argand/render/text/unicode.hpp"

#include <linebreak.h>

#include "argand/render/text/harfbuzz.hpp"

namespace argand::render {
namespace {

// A character that breaks as we want `code` to. The annex leaves both choices open, and the library's versions differ.
char32_t breaking_like(char32_t code) {
    constexpr std::u32string_view small_kana = U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶーｧｨｩｪｫｬｭｮｯｰ";
    if (small_kana.contains(code)) return U'々';
    return script_of(code) == HB_SCRIPT_HANGUL ? U'a' : code;
}

}  // namespace

std::vector<CodePoint> decode_utf8(std::string_view text) {
    const ShapingBuffer buffer(hb_buffer_create());
    hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t* found = hb_buffer_get_glyph_infos(buffer.get(), &count);
    std::vector<CodePoint> points;
    points.reserve(count);
    for (unsigned i = 0; i < count; ++i) {
        const bool continues =
            i > 0 && found[i - 1].codepoint == replacement_character && (text[found[i].cluster] & 0xc0) == 0x80;
        if (!continues) points.push_back({found[i].codepoint, found[i].cluster});
    }
    return points;
}

std::vector<LineBreak> line_breaks(std::span<const CodePoint> text) {
    [[maybe_unused]] static const bool ready = (init_linebreak(), true);
    std::vector<utf32_t> codes;
    codes.reserve(text.size() + 1);
    for (const CodePoint& point : text) codes.push_back(breaking_like(point.value));
    // The library forces a break at the very end, which would hide whether the last code point asks for one.
    codes.push_back(' ');
    std::vector<char> found(codes.size());
    set_linebreaks_utf32(codes.data(), codes.size(), nullptr, found.data());
    std::vector<LineBreak> breaks(text.size(), LineBreak::never);
    for (std::size_t i = 0; i < breaks.size(); ++i)
        if (found[i] == LINEBREAK_MUSTBREAK)
            breaks[i] = LineBreak::forced;
        else if (found[i] == LINEBREAK_ALLOWBREAK)
            breaks[i] = LineBreak::allowed;
    return breaks;
}

}  // namespace argand::render
