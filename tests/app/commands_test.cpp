#include <algorithm>
#include <random>
#include <sstream>

#include "app/catalogue/catalogue.hpp"
#include "app/cli/parse.hpp"
#include "app/cli/setup.hpp"
#include "app/patterns.hpp"

using namespace argand;
using namespace argand::test;

namespace {

void step_to(World& world, int frame) {
    while (world.frame() < frame) world.step();
}

std::vector<double> numbers_in(std::string rows) {
    std::ranges::replace(rows, ',', ' ');
    std::istringstream text(rows);
    return {std::istream_iterator<double>(text), {}};
}

Setup parse_options(const std::string& options) {
    std::istringstream text("argand run spiral " + options);
    const Words words(std::istream_iterator<std::string>(text), {});
    std::vector<const char*> arguments;
    for (const std::string& word : words) arguments.push_back(word.c_str());
    const app::CommandLine line = app::parse_command_line(static_cast<int>(arguments.size()), arguments.data());
    return app::to_setup(std::get<app::RunOptions>(line.command).world);
}

}  // namespace

TEST_CASE("list gives each shipped pattern a line, name first") {
    std::istringstream lines(Sandbox().run({"argand", "list"}).out);
    for (const app::Shipped& shipped : app::catalogue()) {
        std::string name, description;
        std::getline(lines >> name >> std::ws, description);
        CHECK(name == shipped.name);
        CHECK(description.ends_with('.'));
    }
    CHECK(lines.peek() == EOF);
}

TEST_CASE("run prints the totals of the world that its options describe") {
    const Finished run =
        Sandbox().run({"argand", "run", "--set", "arms=7", "SPIRAL", "--frames", "0300", "--seed", "9", "--origin",
                       "-10,20", "--player=100,100", "--no-cull", "--difficulty", "Hard", "--threads", "1"});
    World world(app::shipped("spiral").entry().run, {.seed = 9,
                                                     .difficulty = Difficulty::hard,
                                                     .params = {{"arms", 7}},
                                                     .origin = {-10, 20},
                                                     .player = {100, 100},
                                                     .cull = false});
    step_to(world, 300);
    // Seven arms on frames 0, 3, ... 300, and none is culled.
    CHECK(run.out == fmt::format("frames=300 fired=707 live=707 peak=707 hits={} grazes={} hash={:016x}\n",
                                 world.counts().hits, world.counts().grazes, world.checksum()));
    CHECK(run.err.empty());
    CHECK(run.status == 0);
}

TEST_CASE("a trace's numbers read back to the very bits") {
    const std::string header = "frame,id,x,y,vx,vy\n";
    const std::string csv = Sandbox().run({"argand", "trace", "spiral", "--frames", "250"}).out;
    REQUIRE(csv.starts_with(header));
    std::vector<double> expected;
    for (World world(app::shipped("spiral").entry().run); world.frame() <= 250; world.step())
        world.bullets().for_each([&](const Record& record, cmplx pos, cmplx vel) {
            expected.insert(expected.end(), {static_cast<double>(world.frame()), static_cast<double>(record.id),
                                             pos.real(), pos.imag(), vel.real(), vel.imag()});
        });
    CHECK((numbers_in(csv.substr(header.size())) == expected));
}

TEST_CASE("trace --at takes frames in any order, and past the usual last") {
    const std::string csv = Sandbox().run({"argand", "trace", "--at", "4000,0,0", "spiral", "--set", "arms=1"}).out;
    CHECK(csv.starts_with("frame,id,x,y,vx,vy\n0,0,240,140,12,0\n4000,"));
}

TEST_CASE("bad options are refused with the valid ones") {
    const auto [options, message] = GENERATE(table<Words, std::string>({
        {{"run", "spirall"}, "spirall: no such pattern"},
        {{"run", "nope"}, "spiral"},
        {{"run", "nope.cpp"}, "nope.cpp: cannot read it: No such file"},
        {{"trace", "nope.XML"}, "nope.XML: cannot read it"},
        {{"run"}, "P is required"},
        {{"walk"}, "the commands are play, list"},
        {{"run", "spiral", "--fast"}, "--fast"},
        {{"run", "spiral", "--set", "arm=6"}, "spiral has no parameter \"arm\"; it has arms (1 to 32)"},
        {{"trace", "spiral", "--set", "arm=6"}, "it has arms (1 to 32)"},
        {{"trace", "spiral", "--set", "arms=33"}, "from 1 to 32"},
        {{"run", "spiral", "--set", "arms=2.5"}, "a whole number"},
        {{"run", "spiral", "--set", "arms"}, "such as arms=6"},
        {{"run", "spiral", "--set", "arms=nan"}, "a finite number"},
        {{"run", "spiral", "--set", "arms=6x"}, "a finite number"},
        {{"run", "spiral", "--difficulty", "extra"}, "easy, normal, hard or lunatic"},
        {{"run", "spiral", "--origin", "1"}, "--origin 1: it must be two finite numbers"},
        {{"run", "spiral", "--player", "inf,0"}, "--player inf,0"},
        {{"run", "spiral", "--field", "384x448"}, "--field 384x448: it must be two finite numbers, such as 384,448"},
        {{"run", "spiral", "--field", "384,63"}, "--field 384,63: the field's height must be from 64 to 16384"},
        {{"run", "spiral", "--speed", "5"}, "--speed 5: it must be two finite numbers"},
        {{"run", "spiral", "--speed", "5,0"}, "--speed 5,0: the player's focused speed must be from 0.1 to 64"},
        {{"run", "spiral", "--margin", "32", "--field", "64,64"},
         "--margin 32: the player's margin must be from 0 to 31"},
        {{"run", "spiral", "--hit-radius", "nan"}, "--hit-radius nan: it must be a finite number"},
        {{"run", "spiral", "--hit-radius", "20"}, "--hit-radius 20: the player's graze radius must be more than"},
        {{"run", "spiral", "--graze-radius", "-1"}, "--graze-radius -1: the player's graze radius must be from 0"},
        {{"run", "spiral", "--frames", "-1"}, "--frames -1: it must be a whole number from 0"},
        {{"run", "spiral", "--frames", "99999999999"}, "--frames 99999999999"},
        {{"run", "spiral", "--seed", "-1"}, "--seed -1"},
        {{"run", "spiral", "--threads", "0"}, "--threads 0"},
        {{"run", "spiral", "--bullet-limit", "12"}, "spiral.cpp:"},
        {{"trace", "spiral", "--at", "11", "--frames", "10"}, "--at 11: it must be from 0 to the last frame, 10"},
        {{"trace", "spiral", "--at", "1,x"}, "--at x"},
    }));
    CHECK(refused(Sandbox().run(Words{"argand"} + options), message));
}

TEST_CASE("output that cannot be written is an error") {
    const char* command = GENERATE("run", "trace");
    CHECK(refused(Sandbox().run({"sh", "-c", "\"$ARGAND\" $0 spiral >/dev/full", command}), "cannot write the output"));
}

TEST_CASE("any setup survives being copied as options") {
    std::mt19937_64 random(5);
    const auto real = [&] {
        return std::ldexp(static_cast<double>(static_cast<std::int64_t>(random())),
                          static_cast<int>(random() % 160) - 140);
    };
    const auto between = [&](double min, double max) { return std::uniform_real_distribution(min, max)(random); };
    for (int round = 0; round < 200; ++round) {
        const Setup setup{
            .seed = random(),
            .difficulty = difficulties[random() % 4],
            .params = {{"arms", real()}, {"target.x", real()}},
            .field = {between(64, 16'384), between(64, 16'384)},
            .origin = {real(), real()},
            .player = {real(), real()},
            .cull = random() % 2 == 0,
            .player_spec = {between(0.1, 64), between(0.1, 64), between(0, 31), between(0, 30), between(31, 99)}};
        const Setup back = parse_options(app::to_options(setup));
        REQUIRE((std::tie(back.seed, back.difficulty, back.params, back.origin, back.player, back.cull) ==
                 std::tie(setup.seed, setup.difficulty, setup.params, setup.origin, setup.player, setup.cull)));
        REQUIRE((back.field == setup.field && back.player_spec == setup.player_spec));
    }
    CHECK(app::to_options({}).empty());
    CHECK(app::to_options({.params = {{"it's $x", 1}}}) == R"(--set 'it'\''s $x=1')");
    CHECK(parse_options("--set target=3,-4").params == ParamValues{{"target.x", 3}, {"target.y", -4}});
}

TEST_CASE("the origin and the player follow the field, unless they are given") {
    CHECK(parse_options("--field 1280,720").origin == cmplx(640, 180));
    CHECK(parse_options("--origin 1,2 --field 1280,720").origin == cmplx(1, 2));
    CHECK(parse_options("--origin 1,2 --field 1280,720").player == cmplx(640, 660));
    CHECK(app::to_options({.field = {384, 448}}) == "--field 384,448");
}

TEST_CASE("a figure of the player that is given holds against a ship's, even at its default") {
    const Setup setup = parse_options("--hit-radius 0");
    CHECK(with_player_spec(setup, {.speed = 4, .hit_radius = 3}).player_spec == PlayerSpec{.speed = 4});
    CHECK(app::to_options(setup) == "--hit-radius 0");
}

TEST_CASE("new writes a pattern whose test passes, and test reports as Catch2 does") {
    const Sandbox box;
    REQUIRE(box.run({"argand", "new", "my work/ring"}).status == 0);
    CHECK(has(box.read("my work/compile_flags.txt"), "-std=c++20\n"));
    CHECK(box.run({"argand", "run", "my work/ring.cpp", "--frames", "15"}).out.starts_with("frames=15 fired=32 "));

    // It includes the same pattern as the first file, and another.
    box.write("endless.cpp", pattern_text("for (;;) {}"));
    box.write("more_test.cpp", R"(#include "my work/ring.cpp"
        #include "endless.cpp"
        struct Path {}; struct Block {}; struct Motion {}; struct Script {}; struct Link {};
        struct Own { Path a; Block b; Motion c; Script d; Link e; };  // The engine's insides leave these names free.
        TEST_CASE("endless", "[.endless]") { CHECK_THAT(trace(task), HasCount(0)); }
        TEST_CASE("wrong", "[.wrong]") { CHECK_THAT(trace(ring_pattern, {.frames = 0}).at(0), HasCount(3)); }
        TEST_CASE("right") { CHECK_THAT(trace(ring_pattern, {.frames = 0}).at(0), HasCount(16)); })");
    const auto test = [&](const Words& more) {
        return box.run(Words{"argand", "test", "my work/ring_test.cpp", "more_test.cpp"} + more);
    };
    const Finished passed = test({});
    CHECK(has(passed.out + passed.err, "in 3 test cases"));
    CHECK(passed.status == 0);
    CHECK(test({"[wrong]", "-r", "junit", "-o", "report.xml"}).status == 1);
    CHECK(has(box.read("report.xml"), "failures=\"1\""));
    const std::string report =
        box.run({"argand", "test", "--patience", "0.25", "my work/ring_test.cpp", "more_test.cpp", "endless"}).err;
    CHECK(has(report, "endless.cpp:3: "));
    CHECK(has(report, ": frame 0: the pattern loops"));
    CHECK(test({"--no-such-option"}).status == 2);
    CHECK(refused(box.run({"argand", "test"}), "needs a .cpp file"));
    CHECK(refused(box.run({"argand", "test", "gone.cpp"}), "gone.cpp: cannot read it"));
}

TEST_CASE("new overwrites nothing") {
    const Sandbox box;
    box.write("petals_test.cpp", "mine");
    box.write("compile_flags.txt", "mine");
    CHECK(refused(box.run({"argand", "new", "petals"}), "petals_test.cpp: it exists"));
    CHECK_FALSE(std::filesystem::exists(box / "petals.cpp"));
    CHECK(refused(box.run({"argand", "new", "petals_test.cpp/under"}), "cannot create it"));
    CHECK(refused(box.run({"argand", "new", "a\"b"}), "name must not"));
    CHECK(box.run({"argand", "new", "copy", "--from", "spiral"}).status == 0);
    CHECK(box.read("copy.cpp") == app::shipped("spiral").source);
    CHECK(box.read("petals_test.cpp") + box.read("compile_flags.txt") == "minemine");
}
