// Runs whose program dies, in real processes.
#include "argand/platform/environment.hpp"
#include "argand/replay/replay.hpp"
#include "desktop.hpp"

namespace argand::app {
namespace {

namespace fs = std::filesystem;

// It reads a data file on its third frame, says when it has run a while, and crashes if there is a file "poison".
constexpr const char* fragile_pattern = R"(
#include <argand/bulletml.hpp>
#include <argand/pattern.hpp>
#include <cstdio>
#include <fstream>
using namespace argand;
Task fragile(Context ctx) {
    co_await frames(3);
    co_await bulletml::load_beside("shot.xml")(ctx);
    if (std::ifstream("poison")) std::abort();
    co_await frames(20);
    std::fputs("under way\n", stderr);
}
ARGAND_PATTERN(fragile);
)";

struct Crashes : Desktop {
    Crashes() {
        box.write("fragile.cpp", fragile_pattern);
        box.write("shot.xml",
                  R"(<bulletml><action label="top"><fire><speed>0.1</speed><bullet/></fire></action></bulletml>)");
    }

    /// It is the leader of a process group of its own.
    void start_fragile() {
        game = box.start({"setsid", fs::absolute(environment("ARGAND")), "play", "fragile.cpp"});
        REQUIRE(eventually([&] { return has(game->err(), "under way"); }));
    }
    void kill_group() const {
        REQUIRE(kill(-game->id(), SIGKILL) == 0);
        REQUIRE(game->wait().status == 128 + SIGKILL);
    }
    /// A run of no frames, which saves no replay of its own.
    Finished start_again() const {
        Finished again = box.run({"argand", "play", "spiral", "--frames", "0"});
        CHECK(again.status == 0);
        return again;
    }
    [[nodiscard]] std::vector<fs::path> journals() const {
        return {fs::directory_iterator(saves().journal_folder()), {}};
    }
};

}  // namespace

TEST_CASE_METHOD(Crashes, "a run that a pattern breaks is saved up to the frame before") {
    const char* mistake = GENERATE("*static_cast<int* volatile>(nullptr) = 1;", "for (;;) {}", "std::exit(2);");
    box.write("p.cpp",
              test::pattern_text(std::string("while (ctx.player().pos().real() > 200) co_await frames(1);") + mistake));
    start({"argand", "play", "p.cpp", "--patience", "1"}, "p");
    xdotool({"keydown", "Left"});
    const Finished broken = game->wait();
    CHECK(broken.status == 2);
    CHECK(has(broken.err, "is saved as"));
    CHECK(journals().empty());
    REQUIRE(saves().replays().size() == 1);
    // The eighth step to the left would have reached 200.
    const Replay replay = read_replay(saves().replays()[0]);
    CHECK(std::ranges::count(replay.commands, Command{{.left = true}}) == 7);
    CHECK(box.run({"argand", "replay", saves().replays()[0], "--verify"}).status == 0);
}

TEST_CASE_METHOD(Crashes,
                 "a game that is killed is saved by the next start, and the one before it is not saved twice") {
    start({"argand", "play", "--difficulty", "lunatic", "--seed", "1", "--set", "from=5"}, "Title");
    xdotool({"key", "z", "z", "z"});
    REQUIRE(shows("Game"));
    xdotool({"sleep", "1", "key", "Escape"});  // A run with no frames would not be saved.
    REQUIRE(shows("Paused"));
    xdotool({"key", "r", "keydown", "Up"});
    REQUIRE(shows("Continue."));
    REQUIRE(eventually([&] { return xdotool({"key", "z"}), showing("Game"); }));
    kill(game->id(), SIGKILL);
    game->wait();
    CHECK(has(start_again().err, "is saved as"));
    REQUIRE(saves().replays().size() == 2);
    CHECK(has(box.run({"argand", "replay", saves().replays()[0], "--verify"}).out, " continues=1 "));
}

TEST_CASE_METHOD(Crashes, "a run outlives a kill of its whole process group, its sources and its data files") {
    start_fragile();
    kill_group();
    for (const char* file : {"fragile.cpp", "shot.xml"}) fs::remove(box / file);
    if (GENERATE(false, true)) box.set("DISPLAY", "");
    const std::string told = start_again().err;
    REQUIRE(saves().replays().size() == 1);
    CHECK(has(told, "is saved as " + saves().replays()[0].string()));
    CHECK(read_replay(saves().replays()[0]).last_frame() >= 20);
    CHECK(box.run({"argand", "replay", saves().replays()[0], "--verify"}).status == 0);
    CHECK(journals().empty());
}

TEST_CASE_METHOD(Crashes, "a second game leaves the journal of a running one alone") {
    start_fragile();
    const std::vector<fs::path> live = journals();
    CHECK(start_again().err.empty());
    CHECK(journals() == live);
    CHECK(quit().status == 0);
    CHECK(saves().replays().size() == 1);
    CHECK(journals().empty());
}

TEST_CASE_METHOD(Crashes, "games that start at once recover a run only once") {
    start_fragile();
    kill_group();
    std::vector<std::unique_ptr<Process>> games(3);
    for (auto& started : games) started = box.start({"argand", "play", "spiral", "--frames", "0"});
    for (const auto& started : games) CHECK(started->wait().status == 0);
    CHECK(saves().replays().size() == 1);
}

TEST_CASE_METHOD(Crashes, "a recovery that crashes stops no start, and loses nothing") {
    start_fragile();
    kill_group();
    box.write("poison", "");
    for (int attempt = 0; attempt < 2; ++attempt) CHECK(has(start_again().err, "Its journal is kept in"));
    CHECK(has(start_again().err, "To try again, rename"));
    CHECK(start_again().err.empty());
    fs::remove(box / "poison");
    fs::rename(journals().at(0), saves().journal_folder() / "again.journal");
    CHECK(has(start_again().err, "is saved as"));
}

}  // namespace argand::app
