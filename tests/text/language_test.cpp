// A game's font and translation, as an author gives them.

#include "player/words/language.hpp"

#include <argand/testing.hpp>

#include "app/program.hpp"
#include "architecture/sources.hpp"
#include "player/words/phrases.hpp"
#include "player/words/translation.hpp"
#include "player/words/words.hpp"
#include "text/fonts.hpp"

using namespace argand;
using namespace argand::app;
using namespace argand::test;

namespace {

const std::string heading = "version = 1\n[words]\n";

// A folder in which line 7 of game.cpp names the files.
class GameFiles {
public:
    GameFiles() = default;
    GameFiles(const GameFiles&) = delete;
    GameFiles& operator=(const GameFiles&) = delete;
    ~GameFiles() { use_font_and_translation({}); }

    // Each gives the error, with the folder left out, or nothing.
    std::string font(std::string_view bytes) const { return use({.font = saved("my font.ttf", bytes)}); }
    std::string translation(std::string_view bytes) const { return use({.translation = saved("ja.toml", bytes)}); }

    std::string use(const game::Campaign& campaign) const {
        try {
            use_font_and_translation(campaign);
            return "";
        } catch (const Fault& fault) {
            return std::regex_replace(fault.what(), std::regex("/[^ ]*/"), "");
        }
    }

    [[nodiscard]] detail::FileName named(const char* name) const { return {name, Site(source_.c_str(), 7)}; }

private:
    detail::FileName saved(const char* name, std::string_view bytes) const {
        sandbox_.write(name, bytes);
        return named(name);
    }

    Sandbox sandbox_;
    std::string source_ = (sandbox_ / "game.cpp").string();
};

}  // namespace

TEST_CASE("a translation may reorder, repeat and drop placeholders, and what it leaves out stays English") {
    const GameFiles game;
    REQUIRE(game.translation(heading + "'Stage {number}' = '{number}面 {number} { }'\nOptions = ''").empty());
    CHECK(tr("Stage {number}", {{"number", 2}}) == "2面 2 { }");
    CHECK(tr("Options") == "Options");
    CHECK(tr("{b}, {a}, {c}", {{"a", "{b}"}, {"b", -1}}) == "-1, {b}, {c}");
    REQUIRE(game.translation(heading + "'Stage {number}' = '面'").empty());
    CHECK(tr("Stage {number}", {{"number", 2}}) == "面");
    REQUIRE(game.use({}).empty());
    CHECK(tr("Stage {number}", {{"number", 2}}) == "Stage 2");
}

TEST_CASE("a translation reads the same however it was saved") {
    const GameFiles game;
    std::string utf16;
    for (const char16_t unit : std::u16string_view(u"\ufeffversion = 1\r\n[words]\r\nOptions = '設定'\r\n"))
        utf16 += {static_cast<char>(unit & 0xff), static_cast<char>(unit >> 8)};
    const std::string shift_jis = heading + "Options = '\x90\xdd\x92\xe8'";
    for (const std::string& file : {"\ufeff" + heading + "Options = '設定'\r\n", utf16, shift_jis}) {
        REQUIRE(game.use({}).empty());
        CHECK(game.translation(file).empty());
        CHECK(tr("Options") == "設定");
    }
}

TEST_CASE("a mistake in a translation names the line that asked, its own line and the cause, and changes nothing") {
    const GameFiles game;
    REQUIRE(game.translation(heading + "Options = '設定'").empty());
    const std::pair<std::string, std::string> mistakes[] = {
        {heading + "Optoins = 'x'", R"(3: "Optoins" is not a phrase of the menus; did you mean "Options"?)"},
        {heading + "'Stage {number}' = '{numbre}'",
         R"(3: "{numbre}" is not a placeholder of "Stage {number}"; did you mean "{number}"?)"},
        {heading + "'Stage {number}' = '{}'", R"(3: "{}" is not a placeholder)"},
        {heading + "Options = 3", R"(3: "Options" must be given a text in quotes)"},
        {heading + "Options = 'a'\nOptions = 'b'", "4: "},
        {heading + "Options = 設定", "3: "},
        {heading + "Options = '" + std::string(1001, 'x') + "'",
         R"(3: the text for "Options" is longer than 1000 bytes)"},
        {heading + std::string(5000, 'x'), "3: the line is longer"},
        {"version = 1\nOptions = 'x'", R"(2: "Options" is not known before the line [words])"},
        {"version = 1\nwords = 2", "2: words must be a table"},
        {"\nversion = 2", "2: it has version 2, from a newer Argand"},
        {"", "1: it has no version"},
    };
    for (const auto& [file, cause] : mistakes)
        CHECK_THAT(game.translation(file), Catch::Matchers::StartsWith("game.cpp:7: ja.toml:" + cause));
    CHECK_THAT(game.use({.translation = game.named("ko.toml")}), Catch::Matchers::StartsWith("game.cpp:7: ko.toml"));
    CHECK(tr("Options") == "設定");
}

TEST_CASE("a game's font is used, from a plain file or a collection, until it names none") {
    const GameFiles game;
    const double strokes = render::text_width("Moon", {});
    REQUIRE(game.font(serif_bytes()).empty());
    const double in_serif = render::text_width("Moon", {});
    CHECK(in_serif != strokes);
    REQUIRE(game.use({.font = game.named(find_system_font("NotoSansCJK-Regular.ttc").c_str())}).empty());
    CHECK(render::text_width("Moon", {}) != strokes);
    CHECK(render::text_width("Moon", {}) != in_serif);
    REQUIRE(game.use({}).empty());
    CHECK(render::text_width("Moon", {}) == strokes);
}

TEST_CASE("a damaged font names the line that asked, the place and the cause") {
    const GameFiles game;
    const std::string font = serif_bytes();
    const std::pair<std::string, std::string> mistakes[] = {
        {"", "it is not a TTF, OTF or TTC font"},
        {"<html>Not found</html>", "it is not a TTF, OTF or TTC font"},
        {"wOF2....", "it is a WOFF font.*"},
        {"ttcf", "byte 12: the list of fonts needs 4 bytes, but the file ends at byte 4"},
        {font.substr(0, 40), "byte 12: the list of tables needs .*"},
        {font.substr(0, 100'000), R"(byte \d+: the table "glyf" needs \d+ bytes, but the file ends at byte 100000)"},
        {std::string(font).replace(font.find("cmap"), 4, "cmaq"), R"(it has no table "cmap")"},
        {font.substr(0, 400) + std::string(font.size(), '\0'), "it is damaged: .*"},
    };
    for (const auto& [file, cause] : mistakes)
        CHECK_THAT(game.font(file), Catch::Matchers::Matches("game.cpp:7: my font.ttf: " + cause));
}
