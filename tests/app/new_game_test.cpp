// The real template, from `argand new --game` on.

#include "app/patterns.hpp"

using namespace argand;
using namespace argand::test;
namespace fs = std::filesystem;

TEST_CASE("a new game overwrites nothing, and a failure leaves nothing") {
    const Sandbox box;
    box.write("work/moon/mine.txt", "mine");
    CHECK(refused(box.run({"argand", "new", "work/moon/", "--game"}), "it exists"));
    CHECK(refused(box.run({"argand", "new", "work/a\"b", "--game"}), "a game's name"));
    CHECK(refused(box.run({"argand", "new", "work/" + std::string(300, 'x'), "--game"}), "was not written"));
    const fs::recursive_directory_iterator left(box / "work");
    CHECK(std::distance(begin(left), end(left)) == 2);
}

TEST_CASE("a new game is small, passes its tests, is cleared by the pilot, and can be dodged") {
    const Sandbox box;
    const Finished made = box.run({"argand", "new", "stolen_moon", "--game"});
    REQUIRE(has(made.err, "argand play stolen_moon"));
    CHECK(has(box.read("stolen_moon/game.cpp"), R"(.title = "Stolen Moon")"));
    CHECK(has(box.read("stolen_moon/README.txt"), "argand play stolen_moon"));
    CHECK(has(box.read("stolen_moon/compile_flags.txt"), "-I"));
    std::uintmax_t bytes = 0;
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(box / "stolen_moon"))
        bytes += file.is_regular_file() ? file.file_size() : 0;
    CHECK(bytes < 1'000'000);

    box.write("stolen_moon/game_test.cpp", box.read("stolen_moon/game_test.cpp") + R"(
        TEST_CASE("a replay is saved") { write_replay("pilot.replay", piloted(this_game(), 1).replay()); })");
    const Finished tests = box.run({"argand", "test", "stolen_moon"});
    INFO(tests.out << tests.err);
    CHECK((tests.status == 0 && tests.err.empty()));
    const Finished verified = box.run({"argand", "replay", "pilot.replay", "--verify", "--pattern", "stolen_moon"});
    CHECK(has(verified.out + verified.err, "outcome=cleared"));
    const Finished check = box.run({"argand", "check", "stolen_moon"});
    CHECK(has(check.out, "--set card=2"));
    CHECK(check.status == 0);
}
