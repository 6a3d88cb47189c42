#include "player/store/store.hpp"

#include <sys/resource.h>

#include <csignal>
#include <future>
#include <latch>

#include "app/program.hpp"
#include "argand/math/random.hpp"
#include "argand/platform/files.hpp"
#include "argand/testing.hpp"
#include "player/store/formats.hpp"

namespace argand::app {
namespace {

namespace fs = std::filesystem;

std::string sample(const char* name) { return read_file(test::source_root() / "tests/shell/samples" / name, 4096); }

bool says(const std::vector<std::string>& notices, std::string_view words) {
    return notices.size() == 1 && notices[0].contains(words);
}

// While it lives, a write past the first bytes of a file fails, as on a full disk.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &original_);
        const rlimit tight{20, original_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &original_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit original_{};
    void (*handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

// Runs `play(store, n)` for each n below `count`, all at the same moment and each with a store of its own.
void at_once(const fs::path& folder, int count, const std::function<void(Store&, int)>& play) {
    std::latch ready(count);
    std::vector<std::future<std::vector<std::string>>> games;
    games.reserve(static_cast<std::size_t>(count));
    for (int n = 0; n < count; ++n)
        games.push_back(std::async(std::launch::async, [&, n] {
            Store store(folder);
            ready.arrive_and_wait();
            play(store, n);
            return store.take_notices();
        }));
    for (auto& game : games) CHECK(game.get().empty());
}

}  // namespace

TEST_CASE("settings and scores of version 1 still open") {
    Settings settings{Difficulty::hard, 30, 90, 40, true, true};
    settings.keys.bind(Action::fire, SDL_SCANCODE_SPACE);
    settings.pad.bind(Action::focus, PadButton::right_trigger);
    CHECK(parse_settings(sample("settings-1.toml")) == settings);
    const Score score{Difficulty::lunatic, 12'345'678'900, 4, true, 2, "2027-01-02", "2027-01-02_120000_game.replay"};
    CHECK(parse_scores(sample("scores-1.toml")).on(Difficulty::lunatic) == std::vector{score});
}

TEST_CASE("settings of version 2 and window sizes of version 1 open") {
    CHECK(parse_settings(sample("settings-2.toml")) == Settings{.music = 30, .dead_zone = 55});
    CHECK(parse_window_sizes(sample("windows-1.toml")) == WindowSizes{{{1000, 750}}, {{1400, 900, true}}});
}

TEST_CASE("settings stay in version 1 until they have a dead zone, and lose nothing as they rise") {
    const test::Sandbox box;
    box.write("settings.toml", sample("settings-1.toml"));
    Store store(box / "");
    Settings settings = store.settings();
    store.save(settings);
    CHECK(box.read("settings.toml") == sample("settings-1.toml"));
    settings.dead_zone = 60;
    store.save(settings);
    CHECK(box.read("settings.toml").starts_with("version = 2\n"));
    CHECK(Store(box / "").settings() == settings);
}

TEST_CASE("a settings file as people save it acts like a clean one") {
    const Settings settings =
        parse_settings("\xef\xbb\xbfversion = 1\r\ndifficulty = 'EASY'\r\n[keyboard]\r\nfire = 'x'\r\n");
    CHECK(settings.difficulty == Difficulty::easy);
    CHECK(settings.keys[Action::fire] == SDL_SCANCODE_X);
    CHECK(settings.keys[Action::bomb] == SDL_SCANCODE_Z);
    CHECK(settings.music == Settings{}.music);
}

TEST_CASE("any settings and scores come back from their text") {
    Rng rng(3);
    Settings settings;
    Scores scores;
    for (int round = 0; round < 200; ++round) {
        settings.music = rng.integer(0, 100);
        settings.dead_zone = rng.integer(Settings::min_dead_zone, Settings::max_dead_zone);
        settings.keys.bind(rng.pick(actions), *key_named(rng.pick({"A", "\\", "'", "Keypad 0", "Left", "F5", "Z"})));
        settings.pad.bind(rng.pick(actions), PadButton{rng.integer(0, static_cast<int>(PadButton::right_trigger))});
        scores.add({rng.pick(difficulties), rng.integer(0, 50), 1, rng.chance(0.5), 0, "\"\n", "é ü.replay"});
        REQUIRE(parse_settings(to_text(settings)) == settings);
        REQUIRE(parse_scores(to_text(scores)) == scores);
    }
}

TEST_CASE("each difficulty keeps its ten best, and the older of two equals first") {
    Scores scores;
    for (int points = 1; points <= 12; ++points) CHECK(scores.add({.points = points}) == 1);
    CHECK(scores.add({.points = 12}) == 2);
    CHECK_FALSE(scores.add({.points = 4}));
    CHECK(scores.on(Difficulty::normal).size() == 10);
    CHECK(scores.best(Difficulty::normal) == 12);
    CHECK(scores.add({Difficulty::hard, 1}) == 1);
}

TEST_CASE("a file that cannot be used is kept aside, and the notice gives the cause") {
    const auto [name, text, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"settings.toml", "", "no version"},
        {"settings.toml", "version = 3", "newer Argand"},
        {"scores.toml", "version = 2", "newer Argand"},
        {"settings.toml", "version = 2\ndead_zone = 0", "line 2: dead_zone must be a whole number from 10 to 90"},
        {"windows.toml", "version = 1\n[game]\nwidth = 500", "line 2: the window needs a width and a height"},
        {"settings.toml", "version = 1\nmusic = 101", "line 2: music must be a whole number from 0 to 100"},
        {"settings.toml", "version = 1\nmusik = 10", "line 2: \"musik\" is not known"},
        {"settings.toml", "version = 1\n[keyboard]\nfire = 'Any'", "line 3: fire must be a key's name"},
        {"settings.toml", "version = 1\n[keyboard]\nfire = 'Q'\nbomb = 'q'", "line 4: Q is bound twice"},
        {"settings.toml", std::string(store_file_limit + 1, '#'), "the limit is"},
        {"scores.toml", "version = 1\n[[score]]\npoints = 5\ndate = \"20", "line 4"},
        {"scores.toml", "version = 1\n[[score]]\npoints = -5", "line 3: points must be"},
        {"scores.toml", "version = 1\nscore = [3]", "line 2: a table was expected"},
    }));
    const test::Sandbox box;
    box.write(name + ".damaged", "an earlier one");
    box.write(name, text);
    Store store(box / "");
    const std::vector<std::string> notices = store.take_notices();
    CAPTURE(notices);
    CHECK(says(notices, cause));
    CHECK(says(notices, name + "_2.damaged"));
    store.save(Settings{.music = 10});
    store.save(Score{.points = 7});
    CHECK(box.read(name + "_2.damaged") == text);
    CHECK(box.read(name + ".damaged") == "an earlier one");
    CHECK(Store(box / "").settings().music == 10);
    CHECK(Store(box / "").scores().best(Difficulty::normal) == 7);
}

TEST_CASE("a file that is damaged while the game runs is kept aside too") {
    const test::Sandbox box;
    Store store(box / "");
    store.save(Score{.points = 1});
    box.write("scores.toml", "half an edit");
    store.save(Score{.points = 2});
    CHECK(box.read("scores.toml.damaged") == "half an edit");
    CHECK(Store(box / "").scores().on(Difficulty::normal).size() == 2);
}

TEST_CASE("two windows keep each other's scores") {
    const test::Sandbox box;
    Store first(box / ""), second(box / "");
    first.save(Score{.points = 20});
    CHECK(second.save(Score{.points = 10}) == 2);
    CHECK(Store(box / "").scores().on(Difficulty::normal).size() == 2);
}

TEST_CASE("two games keep each other's settings, and neither changes under its player") {
    const test::Sandbox box;
    Store first(box / ""), second(box / "");
    Settings one{.difficulty = Difficulty::hard, .music = 10, .background = 0, .fullscreen = true};
    one.keys.bind(Action::fire, SDL_SCANCODE_X);
    one.pad.bind(Action::focus, PadButton::left_trigger);
    Settings other{.sound = 20, .reduce_effects = true, .dead_zone = 60};
    other.keys.bind(Action::retry, SDL_SCANCODE_Q);
    first.save(one);
    second.save(other);
    CHECK(second.settings() == other);
    Settings both = one;
    both.sound = 20, both.reduce_effects = true, both.dead_zone = 60;
    both.keys.bind(Action::retry, SDL_SCANCODE_Q);
    CHECK(Store(box / "").settings() == both);
}

TEST_CASE("when two games give one key to different actions, the later has it and no action is left without") {
    const test::Sandbox box;
    Store first(box / ""), second(box / "");
    for (const auto& [store, action] : {std::pair(&first, Action::fire), {&second, Action::bomb}}) {
        Settings settings;
        settings.keys.bind(action, SDL_SCANCODE_Q);
        store->save(settings);
    }
    const Settings stored = Store(box / "").settings();
    CHECK(stored.keys[Action::bomb] == SDL_SCANCODE_Q);
    CHECK(stored.keys[Action::fire] == SDL_SCANCODE_X);
}

TEST_CASE("saves that are made at the same moment are all kept") {
    const test::Sandbox box;
    const auto key_of = [](int n) { return static_cast<SDL_Scancode>(SDL_SCANCODE_A + n); };
    const int count = static_cast<int>(actions.size());
    at_once(box / "new", count, [&](Store& store, int n) {
        store.save_replay("game", std::to_string(n));
        store.save(Score{.points = n});
        Settings settings;
        settings.keys.bind(static_cast<Action>(n), key_of(n));
        store.save(settings);
        if (n < 2) store.save(n == 0 ? &WindowSizes::game : &WindowSizes::workbench, {500 + n, 400});
    });
    Store after(box / "new");
    CHECK(after.replays().size() == actions.size());
    CHECK(after.scores().on(Difficulty::normal).size() == actions.size());
    for (int n = 0; n < count; ++n) CHECK(after.settings().keys[static_cast<Action>(n)] == key_of(n));
    CHECK(after.window_sizes() == WindowSizes{{{500, 400}}, {{501, 400}}});
}

TEST_CASE("a full disk loses nothing that was saved, and says so") {
    const test::Sandbox box;
    Store store(box / "");
    store.save(Score{.points = 1});
    const std::string before = box.read("scores.toml");
    {
        const FullDisk full;
        store.save(Score{.points = 2});
    }
    CHECK(says(store.take_notices(), "scores.toml: cannot write it"));
    CHECK(box.read("scores.toml") == before);
    CHECK(std::distance(fs::directory_iterator(box / ""), {}) == 1);
}

TEST_CASE("replays stay in their folder and never replace one another") {
    const test::Sandbox box;
    Store store(box / "my saves");
    for (const char* bytes : {"1", "2", "3"})
        CHECK(store.save_replay("../A/b", bytes)->parent_path() == store.replay_folder());
    CHECK(store.replays().size() == 3);
}

}  // namespace argand::app
