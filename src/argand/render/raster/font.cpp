#include "argand/render/raster/font.hpp"

#include <deque>
#include <unordered_map>

#include "argand/render/raster/glyphs.hpp"

namespace argand::render {
namespace {

constexpr double digit_width = 5.8;
constexpr double space_width = 1.4;
constexpr double capital_lift = 2.8;

bool is_among(char32_t code, std::u32string_view those) { return those.contains(code); }

class StrokeFont {
public:
    StrokeFont() {
        letters_[' '] = {.width = space_width};
        for (const GlyphSource& source : glyph_sources()) add(source);
        for (const AccentSource& source : accent_sources()) add(source);
    }

    [[nodiscard]] const StrokeLetter* find(char32_t code) const {
        const auto found = letters_.find(code);
        return found != letters_.end() ? &found->second : nullptr;
    }

private:
    const Glyph* keep(const Path& strokes) {
        const Rect bounds = bounds_of(strokes);
        return &glyphs_.emplace_back(Glyph{placed(strokes, -bounds.centre().real()), bounds.width});
    }

    // Letters that are open at their sides sit closer, which evens the rhythm without a table of pairs.
    void add(const GlyphSource& source) {
        const Glyph* glyph = keep(source.strokes);
        const double open = is_among(source.character, U"ATVWYXLfrtvwyxj/") ? 0.8 : 0;
        const bool digit = is_among(source.character, U"0123456789");
        letters_[source.character] = {glyph, digit ? digit_width : glyph->width - open};
    }

    // An accent that lies above the small letters is raised for a capital.
    void add(const AccentSource& source) {
        const Glyph* accent = keep(source.strokes);
        const bool is_above = bounds_of(accent->strokes).centre().imag() < 3;
        for (std::size_t i = 0; i < source.letters.size(); ++i) {
            const char32_t base = source.bases[i];
            const StrokeLetter plain = letters_.at(base);
            const bool is_tall = (base >= 'A' && base <= 'Z') || base == 'l';
            letters_[source.letters[i]] = {plain.glyph, plain.width, accent, is_above && is_tall ? capital_lift : 0};
        }
    }

    std::deque<Glyph> glyphs_;
    std::unordered_map<char32_t, StrokeLetter> letters_;
};

}  // namespace

const StrokeLetter* stroke_letter(char32_t code) {
    static const StrokeFont font;
    return font.find(code);
}

Image distance_image(const Glyph& glyph) {
    constexpr int density = 4;
    const Extent size{static_cast<int>(glyph_area.width) * density, static_cast<int>(glyph_area.height) * density};
    const Grid grid{size, to_vec(glyph_area.corner()), density};
    Image image = blank_image(size);
    Distances(grid, glyph.strokes, glyph_reach).for_each([&](int x, int y, float gap) {
        image.at(x, y).a = static_cast<std::uint8_t>(std::lround(255 * (1 - gap / glyph_reach)));
    });
    return image;
}

}  // namespace argand::render
