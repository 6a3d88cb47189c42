// What keeps games, ships and cards apart in the store.

#include <array>
#include <future>

#include "app/program.hpp"
#include "argand/math/random.hpp"
#include "argand/platform/files.hpp"
#include "argand/testing.hpp"
#include "player/store/formats.hpp"
#include "player/store/store.hpp"

namespace argand::app {

TEST_CASE("any title has a folder of its own, directly among the games") {
    const test::Sandbox box;
    const std::vector<std::string> titles{"",
                                          ".",
                                          "..",
                                          "../..",
                                          "/etc/a",
                                          "a/b",
                                          "a\\b",
                                          "a.b",
                                          "A.B",
                                          "CON",
                                          "--help",
                                          "東方",
                                          "東方永夜抄",
                                          "Argand",
                                          {"a\0b", 3},
                                          std::string(5000, 'x'),
                                          std::string(5001, 'x')};
    for (std::int64_t points = 0; const std::string& title : titles) {
        Store store(box / "user", save_folder_name(title));
        CHECK(store.scores() == Scores{});
        store.save(Score{.points = ++points});
        CHECK(store.save_replay(title, "bytes")->parent_path().parent_path().parent_path() == box / "user/games");
        CHECK(store.take_notices().empty());
    }
    CHECK(save_folder_names(box / "user").size() == titles.size() + 1);
    CHECK(Store(box / "user", save_folder_name("..")).scores().best(Difficulty::normal) == 3);
    CHECK(Store(box / "user").scores() == Scores{});
}

// A change would part every player from their saves.
TEST_CASE("the name of a game's folder never changes") {
    CHECK(save_folder_name("Stolen Moon") == "stolen-moon-b078bdf8");
    CHECK(save_folder_name("x東東東東東東東東東東東東東東東東東東東方")
              .starts_with("x東東東東東東東東東東東東東東東東東東東-"));
}

TEST_CASE("games share their settings, but not the size of their window") {
    const test::Sandbox box;
    Store wide(box / "", "wide");
    wide.save(Settings{.music = 20});
    wide.save(&WindowSizes::game, {1280, 720});
    for (const char* other : {"", "tall"}) {
        CHECK(Store(box / "", other).settings().music == 20);
        CHECK_FALSE(Store(box / "", other).window_sizes().game);
    }
}

TEST_CASE("other ships and the Extra stage leave scores of version 1 as they are") {
    const test::Sandbox box;
    const std::string released = read_file(test::source_root() / "tests/shell/samples/scores-1.toml", 4096);
    box.write("scores.toml", released);
    const std::vector<ScoreTable> tables{{"", true}, {"extra", false}, {"A/B", false}, {"A/B", true}, {"a.b", false}};
    for (std::int64_t points = 0; const ScoreTable& table : tables)
        CHECK(Store(box / "").save({Difficulty::lunatic, ++points}, table) == 1);
    Store store(box / "");
    for (std::int64_t points = 0; const ScoreTable& table : tables)
        CHECK(store.scores(table).best(Difficulty::lunatic) == ++points);
    CHECK(store.scores().best(Difficulty::lunatic) == 12'345'678'900);
    CHECK(box.read("scores.toml") == released);
}

TEST_CASE("a history of version 1 opens, and is written as it was") {
    const std::string text = read_file(test::source_root() / "tests/shell/samples/history-1.toml", 4096);
    const History history = parse_history(text);
    CHECK(history.of({"境符「波と粒の境界」", "Needle", Difficulty::hard, true}) == CardTally{12, 3});
    CHECK(history.of({"境符「波と粒の境界」", "Needle", Difficulty::hard, false}) == CardTally{});
    CHECK(to_text(history) == text);
}

TEST_CASE("any history comes back from its text") {
    Rng rng(5);
    const std::vector<std::string> names{"", "a.b", "\"\\\n\t'", "符\u2028", std::string(3000, '\1'), "[[card]]"};
    History history;
    for (int round = 0; round < 60; ++round) {
        history.add({rng.pick(names), rng.pick(names), rng.pick(difficulties), rng.chance(0.5)},
                    {rng.pick({1, CardTally::max}), rng.integer(0, 1)});
        REQUIRE(parse_history(to_text(history)) == history);
    }
}

TEST_CASE("a card whose name is not UTF-8 does not spoil the history") {
    History history;
    history.add({"\x8b\xab\x95\x84\xe3", "Ship"}, {1, 0});
    history.add({"Calm", "Ship"}, {2, 1});
    CHECK(parse_history(to_text(history)).of({"Calm", "Ship"}) == CardTally{2, 1});
}

TEST_CASE("a history that cannot be used is kept aside, and counting goes on") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"version = 2", "newer Argand"},
        {"version = 1\n[[card]]\ntries = 1", "line 2: the card has no name"},
        {"version = 1\n[[card]]\nname = 'A'\ntries = -1", "line 4: tries must be"},
        {"version = 1\n" + std::string(5000, 'a'), "line 2: it has over 2000 bytes"},
        {std::string(history_file_limit + 1, '\n'), "the limit is"},
    }));
    const test::Sandbox box;
    box.write("games/g/history.toml", text);
    Store store(box / "", "g");
    CHECK(store.take_notices().at(0).contains(cause));
    store.save(CardKey{"A", "Ship"}, {.tries = 1});
    CHECK(std::filesystem::file_size(box / "games/g/history.toml.damaged") == text.size());
    CHECK(Store(box / "", "g").history().of({"A", "Ship"}).tries == 1);
}

TEST_CASE("copies of a game that run at once lose none of each other's tries") {
    const test::Sandbox box;
    const CardKey card{"Calm", "Ship"};
    const auto play = [&] {
        Store store(box / "", "g");
        for (int n = 0; n < 10; ++n) store.save(card, {1, n % 2});
    };
    {
        const std::array copies{std::async(std::launch::async, play), std::async(std::launch::async, play),
                                std::async(std::launch::async, play)};
    }
    CHECK(Store(box / "", "g").history().of(card) == CardTally{30, 15});
}

}  // namespace argand::app
