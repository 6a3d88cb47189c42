// The corners of the language that the games' files do not reach, against libBulletML.

#include <filesystem>

#include "argand/platform/files.hpp"
#include "comparison.hpp"
#include "scripts.hpp"

namespace {

using namespace argand;
using namespace argand::test;

// Writes random files that keep clear of the library's faults. An action refers only to those of a lower level.
class Author {
public:
    explicit Author(std::uint64_t seed) : rng_(seed) {}

    std::string file() {
        std::string all;
        for (int level = 0; level < levels; ++level) {
            const std::string label = "label='" + std::to_string(level) + "'";
            all += element("action", commands(level), label);
            all += element("bullet", bullet_content(level), label);
            all += element("fire", fire_content(level), label);
        }
        for (int top = rng_.integer(1, 3); top > 0; --top)
            all += element("action", commands(levels), "label='top" + std::to_string(top) + "'");
        return element("bulletml", all, rng_.chance(0.3) ? "type='horizontal'" : "");
    }

private:
    static constexpr int levels = 3;

    // The operands of + may be evaluated in any order, but those of a braced list may not.
    static std::string joined(std::initializer_list<std::string> parts) {
        std::string all;
        for (const std::string& part : parts) all += part;
        return all;
    }

    std::string number(double min, double max) {
        const char* variable = rng_.pick({"", "", "+$rand", "-$rank*2", "+$1", "+$2/4-$rand*$rand"});
        return std::to_string(rng_.range(min, max)) + variable;
    }

    std::string typed(const char* name, double max, const char* special = "") {
        const std::string type = rng_.pick({"", special, "absolute", "relative", "sequence"});
        return element(name, number(-max, max), type.empty() ? "" : "type='" + type + "'");
    }

    std::string direction() { return typed("direction", rng_.pick({5, 500}), "aim"); }
    std::string maybe(const std::string& part) { return rng_.chance(0.6) ? part : ""; }
    std::string term() { return element("term", number(-2, rng_.pick({3, 25}))); }

    std::string reference(const char* name, int level) {
        std::string params;
        for (int i = rng_.integer(0, 2); i > 0; --i) params += element("param", number(0, 3));
        return element(name, params, "label='" + std::to_string(rng_.integer(0, level - 1)) + "'");
    }

    std::string action(int level) {
        return rng_.chance(0.3) ? reference("actionRef", level) : element("action", commands(level - 1));
    }

    std::string bullet_content(int level) {
        std::string content = joined({maybe(direction()), maybe(typed("speed", 2))});
        for (int i = level > 0 ? rng_.integer(0, 3) : 0; i > 0; --i) content += action(level);
        return content;
    }

    std::string fire_content(int level) {
        const bool inline_bullet = level == 0 || rng_.chance(0.5);
        return joined({maybe(direction()), maybe(typed("speed", 2)),
                       inline_bullet ? element("bullet", bullet_content(level)) : reference("bulletRef", level)});
    }

    std::string command(int level) {
        switch (rng_.integer(0, level > 0 ? 10 : 6)) {
            case 0: return element("changeDirection", joined({direction(), term()}));
            case 1: return element("changeSpeed", joined({typed("speed", 1), term()}));
            case 2:
                return element("accel", joined({maybe(typed("horizontal", 1)), maybe(typed("vertical", 1)), term()}));
            case 3:
            case 4: return element("wait", number(-1, rng_.pick({3, 12})));
            case 5: return rng_.chance(0.1) ? "<vanish/>" : "<action/>";
            case 7:
                return element("repeat", joined({element("times", number(-1, 3)), action(level), maybe(command(0))}));
            case 8: return action(level);
            case 9: return reference("fireRef", level);
            default: return element("fire", fire_content(level));
        }
    }

    std::string commands(int level) {
        std::string all;
        for (int i = rng_.integer(1, 6); i > 0; --i) all += command(level);
        return all;
    }

    Rng rng_;
};

Comparison compare(const std::string& text, double rand, int frames) {
    DraftFile file(std::filesystem::temp_directory_path() / "script.xml");
    file.append(text);
    return compare_with_reference(file.path(), {.rank = 0.3, .rand = rand}, frames);
}

std::string turn(const std::string& type, const std::string& by, int term) {
    return element("changeDirection",
                   element("direction", by, "type='" + type + "'") + element("term", std::to_string(term)));
}

}  // namespace

TEST_CASE("random scripts move as they do in libBulletML") {
    std::int64_t fired = 0;
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        const std::string text = Author(seed).file();
        INFO("seed " << seed << ": " << text);
        const Comparison comparison = compare(text, -1, 100);
        CHECK_THAT(comparison.difference, Catch::Matchers::Equals(""));
        fired += comparison.fired;
    }
    CHECK(fired > 10'000);
}

TEST_CASE("turns go the way that they do in libBulletML") {
    const std::string long_spiral =
        turn("sequence", "3", 5000) + "<changeSpeed><speed>9</speed><term>4000</term></changeSpeed>";
    for (const std::string& shots :
         {shot("0", "1", turn("absolute", "180", 10)), shot("180", "1", turn("absolute", "0", 10)),
          shot("720", "1", turn("absolute", "180", 10)), shot("-360", "1", turn("absolute", "180", 10)),
          shot("0", "1", turn("aim", "0", 10)), shot("10", "1", turn("relative", "270", 10)),
          shot("0", "1", turn("sequence", "80", 10) + pause(10) + turn("absolute", "90", 10)),
          shot("0", "1", long_spiral)}) {
        INFO(shots);
        CHECK_THAT(compare(file_of(shots), 0.5, 3600).difference, Catch::Matchers::Equals(""));
    }
}

TEST_CASE("labels are found as in libBulletML") {
    const std::string twice =
        element("action", shot("10", "1"), "label='a'") + element("action", shot("20", "1"), "label='a'");
    const std::string nested_top = element("action", element("action", shot("30", "1"), "label='topmost'"));
    const Comparison comparison = compare(file_of("<actionRef label='a'/>", twice + nested_top), 0.5, 10);
    CHECK_THAT(comparison.difference, Catch::Matchers::Equals(""));
    CHECK(comparison.fired == 2);
}
