// The program as it is played: in a real window on a virtual display, with real key presses.
#include <regex>

#include "argand/platform/files.hpp"
#include "argand/render/image.hpp"
#include "argand/replay/replay.hpp"
#include "argand/testing.hpp"
#include "desktop.hpp"
#include "listening.hpp"

namespace argand::app {
namespace {

using audio::Sample;
using audio::sample_rate;

// The audio device is a file.
struct Listener : Desktop {
    Listener() {
        box.set("SDL_AUDIODRIVER", "disk");
        box.set("SDL_DISKAUDIOFILE", box / "sound.raw");
        box.write("sound.raw", "");
    }

    /// Whether the first half second of sound has this pitch, and neither of the semitones beside it.
    [[nodiscard]] bool first_note_is(double hertz) const {
        std::vector<Sample> sound;
        const auto onset = [&] {
            return std::ranges::find_if(sound, [](Sample s) { return std::abs(s.left) > 0.01; });
        };
        REQUIRE(eventually([&] {
            const std::string bytes = box.read("sound.raw");
            sound.resize(bytes.size() / sizeof(Sample));
            std::ranges::copy_n(bytes.begin(), std::ssize(sound) * 8, reinterpret_cast<char*>(sound.data()));
            return sound.end() - onset() > sample_rate / 2;
        }));
        const std::span<const Sample> note(onset(), sample_rate / 2);
        const double semitone = std::exp2(1.0 / 12);
        return strength(note, hertz) > 5 * std::max(strength(note, hertz * semitone), strength(note, hertz / semitone));
    }
};

// It says when the player has reached the left edge, and when a bullet has run down that edge.
constexpr const char* edge_pattern = R"(
#include <argand/pattern.hpp>
#include <cstdio>
using namespace argand;
Task edge(Context ctx) {
    while (ctx.player().pos().real() > 8) co_await frames(1);
    ctx.fire({.pos = 8 + 400.0i, .move = move_linear(20.0i)});
    co_await frames(20);
    std::fputs("passed\n", stderr);
}
ARGAND_PATTERN(edge);
)";

}  // namespace

TEST_CASE_METHOD(Desktop, "real keys move the ship, and a bullet hits it") {
    box.write("edge.cpp", edge_pattern);
    start({"argand", "play", "edge.cpp"}, "edge");
    xdotool({"keydown", "Left"});
    REQUIRE(eventually([&] { return has(game->err(), "passed"); }));
    const Finished played = quit();
    CHECK(played.status == 0);
    CHECK(has(played.out, "player=8,500"));
    const Replay replay = read_replay(saves().replays().at(0));
    CHECK(replay.summary.hits > 0);
    CHECK(has(played.out, "hits=" + std::to_string(replay.summary.hits)));
}

TEST_CASE_METHOD(Desktop, "real keys go from the title through play, pause and game over to a score and a replay") {
    start({"argand", "play", "--difficulty", "lunatic", "--seed", "1", "--set", "from=5"}, "Title");
    xdotool({"key", "z", "z", "z"});
    REQUIRE(shows("Game"));
    xdotool({"key", "Escape"});
    REQUIRE(shows("Paused"));
    xdotool({"key", "z", "keydown", "Up"});
    REQUIRE(shows("Continue."));
    xdotool({"keyup", "Up"});
    // Escape gives up and then leaves the result, each once its menu has begun to listen.
    REQUIRE(eventually([&] { return xdotool({"key", "Escape"}), showing("Title"); }));

    const Score score = saves().scores().on(Difficulty::lunatic).at(0);
    const Finished verified = box.run({"argand", "replay", saves().replay_folder() / score.replay, "--verify"});
    CHECK(verified.status == 0);
    CHECK(has(verified.out, "hits=3"));

    xdotool({"key", "Escape", "Up", "Up", "Up", "Up", "z", "z", "Right", "Right", "Up", "Up", "Up", "Up"});
    CHECK(shows("End of replay"));
    CHECK(quit().err.empty());
}

TEST_CASE_METHOD(Desktop, "the game pauses when its window loses focus") {
    start({"argand", "play", "spiral"}, "spiral");
    xdotool({"search", "--maxdepth", "0", "--name", "", "windowfocus"});
    CHECK(shows("Paused"));
}

TEST_CASE_METHOD(Desktop, "the desktop entry names the window's class") {
    start({"argand", "play", "spiral"}, "spiral");
    const std::string entry = read_file(test::source_root() / "src/app/argand.desktop", 4096);
    std::smatch name;
    REQUIRE(std::regex_search(entry, name, std::regex("StartupWMClass=(.*)")));
    xdotool({"search", "--class", '^' + name.str(1) + '$'});
}

TEST_CASE_METHOD(Listener, "the title's music reaches the audio device") {
    start({"argand"}, "Title");
    // The tune begins on the D above the treble C.
    CHECK(first_note_is(587.33));
}

TEST_CASE_METHOD(Listener, "a pattern's own sound plays, and an unknown one is told once") {
    box.write("home/data/argand/settings.toml", "version = 1\nbackground = 0\nmusic = 0");
    box.write("p.cpp", test::pattern_text(R"(const SoundName a = add_asset("a", SoundAsset{{{synth::flute, 69}}});
        for (;; co_await frames(30)) ctx.sound(SoundName("gnog")), ctx.sound(a);)",
                                          "#include <argand/assets/instruments.hpp>"));
    start({"argand", "play", "p.cpp"}, "p");
    CHECK(first_note_is(440));
    const std::string told = quit().err;
    CHECK(has(told, "The sound \"gnog\" cannot be played"));
    CHECK(told.find("gnog") == told.rfind("gnog"));
}

TEST_CASE_METHOD(Listener, "a stage's own music plays") {
    box.write("p.cpp", test::pattern_text(R"(const MusicName tune =
            add_asset("tune", MusicAsset{60, {{.phrase = {"E", "e6/16 |"}, .lead = synth::flute}}});
        game::Stage stage(ctx, {.music = tune});
        stage.waves("Calm", [](Context) -> Task { co_await frames(100'000); });
        co_await stage.play();)",
                                          "#include <argand/assets/instruments.hpp>"));
    start({"argand", "play", "p.cpp"}, "p");
    CHECK(first_note_is(1318.5));
}

TEST_CASE_METHOD(Desktop, "the game runs with no audio device and damaged scores, and says so") {
    box.set("SDL_AUDIODRIVER", "none-such");
    box.write("home/data/argand/scores.toml", "[[score");
    const Finished played = box.run({"argand", "play", "spiral", "--frames", "5"});
    CHECK(played.status == 0);
    CHECK(played.out.starts_with("frames=5 "));
    CHECK(has(played.err, "without sound"));
    CHECK(has(played.err, "kept as scores.toml.damaged"));
}

TEST_CASE_METHOD(Desktop, "a data folder that is not absolute is ignored") {
    box.set("XDG_DATA_HOME", "here");
    REQUIRE(box.run({"argand", "play", "spiral", "--frames", "2"}).status == 0);
    CHECK(Store(box / "home/.local/share/argand").replays().size() == 1);
}

TEST_CASE_METHOD(Desktop, "no library is left to obey a relative XDG folder") {
    for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) box.set(name, "here");
    REQUIRE(box.run({"argand", "play", "spiral", "--frames", "2"}).status == 0);
    CHECK_FALSE(std::filesystem::exists(box / "here"));
}

TEST_CASE_METHOD(Desktop, "the window comes back at the size that it was left, at the desktop's scale, if that fits") {
    start({"argand", "play", "spiral"}, "spiral");
    xdotool({"key", "Escape"});
    REQUIRE(shows("Paused"));
    REQUIRE(quit().status == 0);
    for (const auto& [dpi, size] : {std::pair("96", "400x300"), {"144", "600x450"}, {"192", "800x600"}}) {
        box.write("home/.Xdefaults", std::string("Xft.dpi: ") + dpi + '\n');
        open({"argand", "play", "spiral"}, "spiral");
        CHECK(has_size(size));
        REQUIRE(quit().status == 0);
    }
    saves().save(&WindowSizes::game, {900, 300});
    open({"argand", "play", "spiral"}, "spiral");
    CHECK(has_size("1600x1200"));
    REQUIRE(quit().status == 0);
    CHECK(saves().window_sizes().game == WindowSize{900, 300});
}

TEST_CASE("a failure to start video gives SDL's reason") {
    test::Sandbox box;
    box.set("SDL_VIDEODRIVER", "none-such");
    const Finished failed =
        box.run(GENERATE(Words{"argand", "play"}, Words{"argand", "render", "spiral", "-o", "a.png"}));
    CHECK(failed.status == 2);
    CHECK(has(failed.err, "none-such not available"));
}

TEST_CASE("with no display the game says so, plays and writes a picture") {
    test::Sandbox box;
    if (GENERATE(false, true)) box.set("XDG_RUNTIME_DIR", box / "");
    const Finished played = box.run(Words{"argand", "play", "--frames", "300"} + GENERATE(Words{}, Words{"spiral"}));
    CHECK(played.status == 0);
    CHECK(played.err.starts_with("There is no display"));
    CHECK(played.out.starts_with("frames=300 "));
    const render::Image picture = render::load_png(box / "argand-play.png");
    CHECK(picture.size == render::Extent{800, 600});
    CHECK(std::ranges::count_if(picture.pixels, [](render::Rgba pixel) { return pixel.g > 200; }) > 500);
}

TEST_CASE("play and watch refuse bad input before they open a window") {
    const test::Sandbox box;
    box.write("empty.replay", "");
    const auto [command, cause] = GENERATE(table<Words, std::string>({
        {{"argand", "play", "spiral", "--set", "arm=6"}, "no parameter \"arm\""},
        {{"argand", "play", "--set", "lives=9"}, "no parameter \"lives\""},
        {{"argand", "replay", "empty.replay"}, "empty.replay"},
    }));
    const Finished refused = box.run(command);
    CHECK(refused.status == 2);
    CHECK(has(refused.err, cause));
}

}  // namespace argand::app
