// A game's folder, as every command takes it.

#include <algorithm>

#include "app/loader/game_folder.hpp"
#include "app/loader/toolchain.hpp"
#include "app/small_game.hpp"
#include "argand/base/text.hpp"
#include "argand/platform/file_reading.hpp"

using namespace argand;
using namespace argand::test;
namespace fs = std::filesystem;

namespace {

const Words gap_at_start{"--stage", "gap", "--frames", "0"};

std::ptrdiff_t lines_with(const std::string& text, std::string_view part) {
    return std::ranges::count_if(lines_of(text), [&](std::string_view line) { return line.contains(part); });
}

bool verifies(const Sandbox& box, const std::string& replay, std::string_view part = "verified ") {
    const Finished verified = box.run({"argand", "replay", replay, "--verify"});
    UNSCOPED_INFO(verified.err);
    return has(verified.out, part) && verified.status == 0 && verified.err.empty();
}

}  // namespace

TEST_CASE_METHOD(SmallGame, "a game is a P however its folder is spelled, and options choose within it") {
    const Finished first = argand("run", gap_at_start);
    REQUIRE(has(first.out + first.err, "fired=2 "));
    for (const std::string& spelling : {name + '/', name + "/game.cpp", folder.string(), name + "/stages/.."})
        CHECK(run(Words{"argand", "run", spelling} + gap_at_start).out == first.out);
    CHECK(run(Words{"env", "-C", folder, fs::absolute(std::getenv("ARGAND")), "run", "."} + gap_at_start).out ==
          first.out);
    for (const char* stage : {"2", "GAP", "the gap", "extra"})
        CHECK(argand("run", {"--stage", stage, "--frames", "0"}).out == first.out);
    CHECK(has(argand("run", {"--frames", "0"}).out, "fired=0 "));
    // The emitter starts at (W/2, H/4).
    CHECK(has(argand("trace", {"--stage", "ending", "--at", "0"}).out, "\n0,0,150,100,"));

    CHECK(refused(argand("run", {"--stage", "3"}), "it has 1 (forest), 2 (gap), ending, extra"));
    CHECK(refused(argand("run", {"--ship", "0"}), "it has 1 (Needle), 2 (Fan), 3 (Barge)"));
    CHECK(refused(run({"argand", "run", "spiral", "--ship", "1"}), "spiral is not one"));
    CHECK(refused(run({"argand", "run", name + "/stages"}), "the folder has no game.cpp"));

    // One line for each of 2 + 1 + 1 parts and the ending. A ship that barely moves cannot leave the rain's way.
    const Finished check = argand("check", {"--effort", "0.05"});
    CHECK(check.status == 1);
    CHECK(lines_with(check.out, " --stage ") == 5 * 3);
    CHECK(lines_with(check.out, "impossible ") == 4);
    CHECK(has(check.out, "impossible '月 moon' --stage forest --ship Barge --set card=1 (境符): "));
    CHECK(has(check.out, "dodgeable '月 moon' --stage forest --ship Fan --set from=1 --set to=1 (Owl): "));
    const Finished json = argand("check", {"--ship", "fan", "--json"});
    CHECK(json.status == 0);
    CHECK(lines_with(json.out, R"("ship": "Fan")") == 5);
    CHECK(refused(argand("check", {"--set", "card=1"}), "choose it with --stage"));
}

TEST_CASE("a game.cpp that says ARGAND_PATTERN is a pattern, and the demo's stages take its ships") {
    const Sandbox box;
    box.write("game.cpp", firing("3", "// Not an ARGAND_GAME."));
    CHECK(has(box.run({"argand", "run", "game.cpp"}).out, "fired=3 "));
    const auto demo = [&](const Words& more) { return box.run(Words{"argand", "run", "--frames", "400"} + more).out; };
    CHECK(has(demo({"demo", "--stage", "2"}), demo({"stage2"})));
    CHECK(box.run({"argand", "check", "stage1", "--ship", "2", "--frames", "200", "--replay", "x.replay"}).status == 0);
    CHECK(verifies(box, "x.replay"));
}

TEST_CASE_METHOD(SmallGame, "only the sources that have changed are compiled again") {
    save(".hidden/junk.cpp", "no code");
    save("old/game.cpp", "ARGAND_GAME(another game)");
    const app::Toolchain toolchain(app::Cache(fs::path(std::getenv("ARGAND")).replace_filename("test-cache/argand")));
    const auto stamps = [&] {
        std::map<std::string, FileStamp> by_source;
        const app::Compiled game = toolchain.compile_game(app::scan_game_folder(*app::game_file_of(folder)).sources);
        for (const app::ObjectFile& object : game.objects)
            by_source[object.sources.front().filename()] = stamp_of(object.file);
        return by_source;
    };
    const auto before = stamps();
    REQUIRE(before.size() == 4);
    save("gap.cpp", gap_source("3"));
    for (const auto& [source, stamp] : stamps()) CHECK((stamp != before.at(source)) == (source == "gap.cpp"));
}

TEST_CASE_METHOD(SmallGame, "what a linker would refuse is explained, and a pattern's checks apply") {
    save("more.cpp", game_source("Task gap(Context) { co_return; }"));
    CHECK(refused(argand("run"), "月 moon/more.cpp:2: gap(argand::Context) is defined here and at 月 moon/gap.cpp:2"));
    fs::remove(folder / "gap.cpp");
    save("more.cpp", game_source("Task gap(Context, int) { co_return; }"));
    CHECK(refused(argand("run"), "game.cpp:2: gap(argand::Context) is declared and used, but what 月 moon/more.cpp:2"));
    fs::remove(folder / "more.cpp");
    CHECK(refused(argand("run"), "no source of the game defines it"));
    save("gap.cpp", gap_source("rand() % 2"));
    CHECK(refused(argand("run"), "gap.cpp:3: a pattern cannot use rand"));
    save("gap.cpp", game_source("Task gap(Context ctx) { rain(ctx); co_return; }"));
    CHECK(refused(argand("run"), "gap.cpp:2:"));
    save("gap.cpp", gap_source("2"));
    fs::rename(folder / "art/drop.png", folder / "art/drip.png");
    const Finished missing = argand("run");
    CHECK(refused(missing, "drip.png"));
    CHECK(missing.err.starts_with("月 moon/cast.hpp:5: "));
    CHECK(lines_of(missing.err).size() == 1);
    fs::rename(folder / "art/drip.png", folder / "art/drop.png");
    save("game.cpp", game_source(R"(ARGAND_GAME({.stages = {"credit"}});)"));
    CHECK(refused(argand("run"), R"(did you mean "credits")"));
    save("game.cpp", std::string("\xFF\xFE;\0", 4));
    CHECK(refused(argand("run"), "game.cpp: the compiler cannot read its encoding; save it as UTF-8"));
    save("game.cpp", "");
    CHECK(refused(argand("run"), "game.cpp: it declares no game"));
}

TEST_CASE_METHOD(SmallGame, "a static object is made after those of other files that it needs") {
    // The two files use each other, and the one that needs the other comes first by name.
    save("gap.cpp", "#include <string>\nextern const std::string word;\nconst auto count = word.size();\n" +
                        gap_source("int(count)"));
    save("words.cpp", game_source(R"(extern const std::string word(5, 'x');
        Task again(Context ctx) { co_await gap(ctx); })"));
    CHECK(has(argand("run", gap_at_start).out, "fired=5 "));
}

TEST_CASE_METHOD(SmallGame, "a game's tests reach its stages, and its replays outlive its folder") {
    CHECK(refused(argand("test"), "the game has no tests"));
    save("stages/forest_test.cpp", "#include <argand/testing/game.hpp>\n" + game_source(R"(
        TEST_CASE("the pilot clears it") {
            Session run = piloted(this_game(), 1);
            CHECK(run.outcome() == Outcome::cleared);
            write_replay("pilot.replay", run.replay());
        }
        TEST_CASE("this fails") { CHECK(parts_of(forest).size() == 7); })"));
    const Finished tests = argand("test");
    CHECK(tests.status == 1);
    CHECK(has(tests.out + tests.err, "2 == 7"));
    CHECK(run({"argand", "test", name + "/stages/forest_test.cpp", "the pilot*"}).status == 0);
    CHECK(verifies(*this, "pilot.replay", "outcome=cleared"));
    REQUIRE(argand("check", {"--stage", "extra", "--ship", "Fan", "--replay", "route.replay"}).status == 0);

    save("gap.cpp", gap_source("3"));
    const Finished changed = run({"argand", "replay", "pilot.replay", "--verify", "--pattern", name});
    CHECK(changed.status == 1);
    CHECK(has(changed.err, "gap.cpp is not as recorded"));
    fs::remove_all(folder);
    CHECK(verifies(*this, "pilot.replay", "outcome=cleared"));
    CHECK(verifies(*this, "route.replay"));
    // Both replays need the one picture.
    const fs::directory_iterator kept(*this / "home/data/argand/sources/data");
    CHECK(std::distance(begin(kept), end(kept)) == 1);
}
