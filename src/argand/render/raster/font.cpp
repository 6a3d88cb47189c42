#include "argand/render/raster/font.hpp"

#include <deque>
#include <unordered_map>

#include "argand/render/raster/glyphs.hpp"

namespace argand::render {
namespace {

constexpr double digit_width = 5.8;
constexpr double space_width = 1.4;
constexpr double capital_lift = 2.8;

// Splits off a byte with its UTF-8 continuation bytes.
std::string_view take_character(std::string_view& text) {
    std::size_t length = 1;
    while (length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
    const std::string_view character = text.substr(0, length);
    text.remove_prefix(length);
    return character;
}

bool is_among(std::string_view character, std::string_view those) { return those.contains(character); }

struct Character {
    const Glyph* glyph = nullptr;
    double width = space_width;
    const Glyph* accent = nullptr;
    double lift = 0;
};

class Font {
public:
    Font() {
        characters_[" "] = {};
        for (const GlyphSource& source : glyph_sources()) add(source);
        for (const AccentSource& source : accent_sources()) add(source);
    }

    [[nodiscard]] const Character& find(std::string_view character) const {
        const auto found = characters_.find(character);
        return found != characters_.end() ? found->second : characters_.at("□");
    }

private:
    const Glyph* keep(const Path& strokes) {
        const Rect bounds = bounds_of(strokes);
        return &glyphs_.emplace_back(Glyph{placed(strokes, -bounds.centre().real()), bounds.width});
    }

    // Letters that are open at their sides sit closer, which evens the rhythm without a table of pairs.
    void add(const GlyphSource& source) {
        const Glyph* glyph = keep(source.strokes);
        const double open = is_among(source.character, "ATVWYXLfrtvwyxj/") ? 0.8 : 0;
        const bool digit = is_among(source.character, "0123456789");
        characters_[source.character] = {glyph, digit ? digit_width : glyph->width - open};
    }

    void add(AccentSource source) {
        const Glyph* accent = keep(source.strokes);
        while (!source.letters.empty()) {
            const std::string_view base = take_character(source.bases);
            const Character plain = find(base);
            const double lift = base >= "A" && base <= "Z" ? capital_lift : 0;
            characters_[take_character(source.letters)] = {plain.glyph, plain.width, accent, lift};
        }
    }

    std::deque<Glyph> glyphs_;
    std::unordered_map<std::string_view, Character> characters_;
};

}  // namespace

TextLine typeset(std::string_view text, double gap) {
    static const Font font;
    TextLine line;
    while (!text.empty()) {
        const Character& character = font.find(take_character(text));
        const double middle = line.width + character.width / 2;
        if (character.glyph) line.glyphs.push_back({character.glyph, middle, 0});
        if (character.accent) line.glyphs.push_back({character.accent, middle, character.lift});
        line.width += character.width + (text.empty() ? 0 : gap);
    }
    return line;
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
