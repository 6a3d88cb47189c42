// Which glyphs a text gets, in which order, and where its lines break.

#include <unistd.h>

#include <algorithm>
#include <argand/testing.hpp>
#include <array>
#include <numeric>
#include <set>

#include "argand/render/text/stock_fonts.hpp"
#include "text/fonts.hpp"

using namespace argand;
using namespace argand::render;
using namespace argand::test;

namespace {

using Lines = std::vector<std::string>;

TextLine laid_out(std::string_view text) { return lay_out(text, {}); }

// Null stands for the stroke letters.
std::set<const Font*> fonts_in(const TextLine& line) {
    std::set<const Font*> fonts;
    for (const PlacedGlyph& glyph : line.glyphs) fonts.insert(glyph.font);
    return fonts;
}

std::vector<unsigned> glyph_ids(const TextLine& line) {
    std::vector<unsigned> ids;
    ids.reserve(line.glyphs.size());
    for (const PlacedGlyph& glyph : line.glyphs) ids.push_back(glyph.id);
    return ids;
}

// The characters from left to right, but for spaces. Each must be one code point of at most two bytes.
std::string as_seen(std::string_view text) {
    std::string seen;
    for (const PlacedGlyph& glyph : laid_out(text).glyphs)
        seen += text.substr(glyph.byte, text[glyph.byte] & 0x80 ? 2 : 1);
    std::erase(seen, ' ');
    return seen;
}

// Ideographs are all one width.
double columns(int count) { return (count + 0.5) * text_width("国", {}); }

// What measuring these says on stderr.
std::string warnings_of(const Lines& texts) {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const int real = dup(STDERR_FILENO);
    dup2(ends[1], STDERR_FILENO);
    for (const std::string& text : texts) (void)text_width(text, {});
    dup2(real, STDERR_FILENO);
    close(real), close(ends[1]);
    std::string said(4096, ' ');
    said.resize(static_cast<std::size_t>(read(ends[0], said.data(), said.size())));
    close(ends[0]);
    return said;
}

}  // namespace

TEST_CASE("Japanese, Chinese, Korean and Cyrillic each come whole from one stock font") {
    for (const char* text : {"境符「波と粒の境界」", "弹幕游戏，难度", "彈幕遊戲", "탄막게임", "……あら、早いのね。"}) {
        CAPTURE(text);
        CHECK(laid_out(text).missing.empty());
        CHECK(fonts_in(laid_out(text)) == std::set{stock_font(StockFont::cjk)});
    }
    for (const char* text : {"Граница волн, ещё!", "Їжак і ґанок", "Ђурђевак", "Đường tới mặt trăng"}) {
        CAPTURE(text);
        CHECK(laid_out(text).missing.empty());
        CHECK(fonts_in(laid_out(text)) == std::set{stock_font(StockFont::general)});
    }
}

TEST_CASE("the stroke letters keep what they have whole, beside other scripts too") {
    for (const char* text : {"Stage 1: «Œuvre» 2π", "Łódź, příšerně, tükörfúró, İğne, ¿qué?"})
        CHECK(fonts_in(laid_out(text)) == std::set<const Font*>{nullptr});
    CHECK(fonts_in(laid_out("Stage 1 竹林")) == std::set<const Font*>{nullptr, stock_font(StockFont::cjk)});
}

TEST_CASE("a game's font comes first, and the rest fall back") {
    const Typeface own = serif();
    CHECK(fonts_in(lay_out("Луна 1, Moon", own)) == std::set{own.font.get()});
    CHECK(fonts_in(lay_out("Moon 月", own)) == std::set{own.font.get(), stock_font(StockFont::cjk)});
    const double strokes = text_width("Moon", {});
    {
        const UsingTypeface in_use(own);
        CHECK(text_width("Moon", {}) != strokes);
    }
    CHECK(text_width("Moon", {}) == strokes);
}

TEST_CASE("a letter and its combining mark are the letter that they spell") {
    CHECK(glyph_ids(laid_out("か\u3099")) == glyph_ids(laid_out("が")));
    CHECK(glyph_ids(laid_out("\u1112\u1161\u11ab")) == glyph_ids(laid_out("한")));
    CHECK(text_width("cafe\u0301", {}) == text_width("café", {}));
    const TextLine stressed = laid_out("я\u0301");
    CHECK(stressed.glyphs.size() == 2);
    CHECK(stressed.advances.size() == 1);
    CHECK(stressed.width == laid_out("я").width);
}

TEST_CASE("fonts are shaped: pairs kern, ligatures form unless letters are spaced, and Arabic joins") {
    const Typeface own = serif();
    CHECK(lay_out("AV", own).width < lay_out("A", own).width + lay_out("V", own).width);
    CHECK(lay_out("fi", own).glyphs.size() == 1);
    CHECK(lay_out("fi", own, {.spaced = true}).glyphs.size() == 2);
    const std::vector<unsigned> forms = glyph_ids(laid_out("ببب"));
    CHECK(std::set(forms.begin(), forms.end()).size() == 3);
    CHECK(text_width("ببب", {.spacing = 0.3}) == text_width("ببب", {}));
}

TEST_CASE("the language chooses the form of an ideograph") {
    CHECK(glyph_ids(lay_out("骨", {.language = "zh-Hans"})) != glyph_ids(laid_out("骨")));
    CHECK(glyph_ids(lay_out("骨の", {.language = "zh-Hans"})) == glyph_ids(laid_out("骨の")));
}

TEST_CASE("Hebrew runs from the right, and numbers and Latin in it from the left") {
    CHECK(as_seen("אבג") == "גבא");
    CHECK(as_seen("ab אב גד cd") == "abדגבאcd");
    CHECK(as_seen("אב 1,234 ab cd!") == "!abcd1,234בא");
}

TEST_CASE("what no font has is a box, and what is invisible takes no room") {
    const TextLine line = laid_out(
        "a\U0010fffd"
        "b\xff");
    CHECK(line.missing == std::vector<char32_t>{0x10fffd, 0xfffd});
    CHECK(line.width == laid_out("a□b□").width);
    CHECK(laid_out("a\u200b\x01\u00adb").width == laid_out("ab").width);
    CHECK(laid_out("★\ufe0f").missing.empty());
}

TEST_CASE("a character that no font has is told of once, with its text") {
    CHECK(warnings_of({"境界", "Moon จจ", "จ!"}) ==
          "warning: no font has U+0E08, in \"Moon จจ\"; give the game a font that has it\n");
}

TEST_CASE("lines break at spaces and where told, and a word that is too wide is cut") {
    CHECK(wrap_text("give back the moon", {}, text_width("the moon", {})) == Lines{"give back", "the moon"});
    CHECK(wrap_text("one\r\n\ntwo\n", {}, 500) == Lines{"one", "", "two"});
    CHECK(wrap_text("11111111 1", {}, text_width("111", {})) == Lines{"111", "111", "11", "1"});
    CHECK(wrap_text("ab c", {}, 0) == Lines{"a", "b", "c"});
    CHECK(wrap_text("", {}, 100).empty());
}

TEST_CASE("Japanese breaks without spaces, but not before a closing mark or a small kana, nor after an opening one") {
    CHECK(wrap_text("波と粒の境界", {}, columns(4)) == Lines{"波と粒の", "境界"});
    CHECK(wrap_text("早いのね。月を", {}, columns(4)) == Lines{"早いの", "ね。月を"});
    CHECK(wrap_text("月の符「境界」だ", {}, columns(4)) == Lines{"月の符", "「境界」", "だ"});
    CHECK(wrap_text("それはちょっと", {}, columns(4)) == Lines{"それは", "ちょっと"});
    CHECK(wrap_text("달을 돌려주세요", {}, columns(5)) == Lines{"달을", "돌려주세요"});
}

TEST_CASE("wrapping any text loses nothing, and no line of several letters is too wide") {
    const Lines pieces{"moon", " ", "境界", "。", "「", "Луна", "e\u0301", "אב", "12", "-", "\n", "ệ", "한글", "\xe2"};
    Rng rng(14);
    const auto blankless = [](std::string text) {
        std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
        return text;
    };
    for (int trial = 0; trial < 60; ++trial) {
        std::string text;
        for (int i = 0; i < 25; ++i) text += pieces[static_cast<std::size_t>(rng.range(0, 14))];
        const TextStyle style{.bold = trial % 2 == 0, .spacing = trial % 3 * 0.2};
        const double width = rng.range(30, 300);
        const Lines lines = wrap_text(text, style, width);
        CAPTURE(text, width);
        CHECK(blankless(std::accumulate(lines.begin(), lines.end(), std::string())) == blankless(text));
        CHECK(std::ranges::all_of(lines, [&](const std::string& line) { return text_width(line, style) <= width; }));
    }
}
