// Text as it comes out in pixels.

#include <algorithm>
#include <argand/testing.hpp>

#include "render/studio.hpp"
#include "text/fonts.hpp"

using namespace argand;
using namespace argand::render;
using namespace argand::test;

namespace {

constexpr const char* card = "境符「波と粒の境界」";

Image written(std::string_view text, const TextStyle& style) {
    Canvas canvas;
    canvas.text({20, 40}, text, style);
    return picture(canvas, {300, 80});
}

// The least rectangle about all that is not black.
Rect ink_of(const Image& image) {
    int left = image.size.width, top = image.size.height, right = 0, bottom = 0;
    for (int y = 0; y < image.size.height; ++y)
        for (int x = 0; x < image.size.width; ++x)
            if (brightness(image.at(x, y)) > 24)
                left = std::min(left, x), top = std::min(top, y), right = std::max(right, x + 1),
                bottom = std::max(bottom, y + 1);
    return {1.0 * left, 1.0 * top, 1.0 * (right - left), 1.0 * (bottom - top)};
}

}  // namespace

TEST_CASE("a font's capitals are as tall as the size, and level with the place") {
    const double size = GENERATE(9.0, 17.0, 40.0);
    const Rect ink = ink_of(written("Ш", {.size = size}));
    CHECK(std::abs(ink.height - size) <= 1);
    CHECK(std::abs(ink.centre().imag() - 40) <= 1);
}

TEST_CASE("ideographs fill the width that they say, about the same middle") {
    const Rect ink = ink_of(written("境界境界", {.size = 20}));
    CHECK(std::abs(ink.width - text_width("境界境界", {.size = 20})) <= 3);
    CHECK(std::abs(ink.centre().imag() - 40) <= 1.5);
}

TEST_CASE("a font's bold is heavier, its italic leans by a fifth, and its halo surrounds it") {
    CHECK(blot_of(written(card, {.bold = true})).mass > 1.15 * blot_of(written(card, {})).mass);
    const Rect upright = ink_of(written("І", {.size = 40}));
    CHECK(std::abs(ink_of(written("І", {.size = 40, .italic = true})).width - upright.width - 8) <= 2);
    const Rect glow = ink_of(written("І", {.size = 40, .halo = {255, 255, 255, 255}}));
    CHECK(glow.width > upright.width + 12);
    CHECK(distance(glow.centre(), upright.centre()) <= 1.5);
}

TEST_CASE("text is the same after the texture of glyphs has filled up") {
    const Image before = written(card, {});
    Canvas crowd;
    for (int size = 120; size < 128; ++size) crowd.text({0, 0}, card, {.size = 1.0 * size});
    crowd.panel({0, 0, 300, 80}, {.fill = {0, 0, 0, 255}});
    crowd.text({20, 40}, card, {});
    CHECK((picture(crowd, {300, 80}).pixels == before.pixels));
    CHECK((written(card, {}).pixels == before.pixels));
}

TEST_CASE("a canvas outlives the font that it was written in") {
    Canvas canvas;
    Image expected;
    {
        const UsingTypeface in_use(serif());
        canvas.text({20, 40}, "Moon", {});
        expected = written("Moon", {});
    }
    CHECK((picture(canvas, {300, 80}).pixels == expected.pixels));
    CHECK((written("Moon", {}).pixels != expected.pixels));
}

TEST_CASE("a fitted line and a paragraph stay within their room") {
    const char* text = GENERATE("Give back the moon, or else the night will never end",
                                "月を返して。さもないと、この夜は終わらないわ。");
    for (const double width : {60.0, 150.0, 270.0}) {
        Canvas line, lines;
        line.fitted_text({10, 40}, text, {.size = 9}, width);
        lines.paragraph({10, 10, width, 60}, text, {});
        const Rect fitted = ink_of(picture(line, {300, 80})), wrapped = ink_of(picture(lines, {300, 80}));
        CHECK(fitted.x + fitted.width <= 11 + width);
        CHECK(fitted.width > 0.7 * width);
        CHECK(wrapped.x + wrapped.width <= 11 + width);
        CHECK(wrapped.y >= 10);
        CHECK(wrapped.y + wrapped.height <= 70);
    }
}

TEST_CASE("a paragraph that is shown letter by letter never moves one") {
    const auto shown = [](std::size_t count) {
        Canvas canvas;
        canvas.paragraph({0, 0, 90, 70}, "あら、早いのね。", {.align = Align::centre}, count);
        return picture(canvas, {90, 70});
    };
    const Image whole = shown(8), part = shown(6);
    CHECK(blot_of(shown(0)).mass == 0);
    CHECK(blot_of(shown(5)).mass < blot_of(part).mass);
    CHECK(blot_of(shown(7)).mass < blot_of(whole).mass);
    CHECK(
        std::ranges::equal(part.pixels, whole.pixels, [](Rgba some, Rgba all) { return some.r == 0 || some == all; }));
}
