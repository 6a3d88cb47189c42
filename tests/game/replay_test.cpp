#include "app/catalogue/released.hpp"
#include "app/program.hpp"
#include "app/replay/patterns.hpp"
#include "argand/game/pilot.hpp"
#include "argand/platform/files.hpp"
#include "argand/replay/envelope.hpp"
#include "game/sessions.hpp"
#include "source_root.hpp"

using namespace argand;
using namespace argand::test;

namespace {

Replay golden(const std::string& name) { return read_replay(source_root() / "tests/golden" / (name + ".replay")); }

Session playback(const Replay& replay) {
    std::vector<NamedPattern> patterns;
    patterns.reserve(replay.patterns.size());
    for (const PatternId& id : replay.patterns) patterns.push_back(app::named_pattern(id.name));
    return {patterns, replay};
}

/// Nothing in it is as by default.
const Start odd_start{.setup = {.seed = 0xfeedfacecafe,
                                .difficulty = Difficulty::hard,
                                .params = {{"from", 4}},
                                .origin = {100, 90},
                                .player = {31.5, 400},
                                .cull = false,
                                .bullet_limit = 90'000},
                      .state = game::to_state({1, 5, 220, 777, 3, 4, 5, 6, 7})};

/// Mashes the buttons, and takes every continue.
Replay mash(std::uint64_t seed, int duration) {
    Session session({app::named_pattern("stage2")}, odd_start);
    Rng rng(seed);
    for (Input input; session.frame() < duration && session.outcome() != Outcome::cleared;) {
        for (bool* button : {&input.left, &input.right, &input.up, &input.down, &input.focus, &input.fire, &input.bomb})
            if (rng.chance(0.05)) *button = !*button;
        session.outcome() == Outcome::game_over ? session.resume() : session.play(input);
    }
    return session.replay();
}

std::string refusal(std::string_view bytes) {
    return complaint_of([&] { return decode_replay(bytes); });
}

}  // namespace

TEST_CASE("the golden replays reach the ending, through misses and continues") {
    const Difficulty difficulty = GENERATE(Difficulty::easy, Difficulty::lunatic);
    const Replay replay = golden(std::string(name_of(difficulty)));
    CHECK(replay.start.setup.difficulty == difficulty);
    Session session = playback(replay);
    session.seek(replay.last_frame());
    REQUIRE(session.divergence().value_or(-1) == -1);
    CHECK(session.outcome() == Outcome::cleared);
    CHECK(session.stage() == 3);
    CHECK(session.summary().hits > 0);
    CHECK((difficulty == Difficulty::easy || session.summary().continues > 0));
}

TEST_CASE("the golden replays are the very files of release 0.1.0") {
    const Finished sums =
        Process({"sha256sum", "easy.replay", "lunatic.replay"}, {.folder = source_root() / "tests/golden"}).wait();
    CHECK(sums.out ==
          "f5bd224469dbaf2249a5813980a357a694bf6d48a5713494fb916ac9aacf7585  easy.replay\n"
          "63e5dc43afee1a1d2d8cae70a22d3a09beb28463a871efb3866c72bbef2e85dd  lunatic.replay\n");
}

TEST_CASE("no released text is forgotten, and each leads to a shipped pattern") {
    constexpr std::size_t rows_of_0_1_0 = 42;
    REQUIRE(app::released_texts().size() >= rows_of_0_1_0);
    std::uint64_t sum = 0;
    for (const app::ReleasedText& row : app::released_texts().first(rows_of_0_1_0)) sum += row.hash;
    CHECK(sum == 0xe40ff59f6abc6b47);
    for (const app::ReleasedText& row : app::released_texts()) {
        INFO(row.today);
        REQUIRE(app::find_shipped(row.today));
        CHECK(app::find_shipped_by_hash(row.hash) == app::find_shipped(row.today));
    }
}

TEST_CASE("a replay finds its stages after their text is edited, and nothing by its name alone") {
    std::vector<app::Shipped> edited(app::catalogue().begin(), app::catalogue().end());
    for (app::Shipped& pattern : edited) pattern.source = "// Another text.";
    for (const PatternId& id : golden("easy").patterns) {
        REQUIRE(app::find_shipped_by_hash(id.hash, edited));
        CHECK(app::find_shipped_by_hash(id.hash, edited)->name == id.name);
        CHECK_FALSE(app::find_shipped_by_hash(id.hash + 1, edited));
    }
}

TEST_CASE("a replay of format 1 opens whole") {
    const Replay replay = golden("easy");
    CHECK(replay.patterns.size() == 4);
    CHECK(replay.patterns[2].name == "stage3");
    CHECK(replay.start.setup.seed == 1);
    CHECK(replay.start.setup.origin == cmplx(240, 140));
    CHECK(replay.start.state == game::to_state({.lives = 2, .bombs = 3, .power = 100}));
    CHECK(replay.summary.outcome == Outcome::cleared);
    CHECK(replay.commands[0].input.fire);
}

TEST_CASE("a default run is still written as format 1, with the body that release 0.1.0 gave it") {
    const envelope::Contents released =
        envelope::open(read_file(source_root() / "tests/golden/easy.replay", envelope::max_bytes));
    Replay replay = golden("easy");
    replay.start.state.clear();  // As a new game has it.
    const envelope::Contents written = envelope::open(encode(replay));
    CHECK(written.version == 1);
    CHECK(written.body == released.body);
}

TEST_CASE("any play, from any start, comes back from its file the same") {
    const Replay recorded = mash(GENERATE(1u, 2u, 3u, 4u), 5001);
    const Replay read = decode_replay(encode(recorded));
    CHECK(read.commands == recorded.commands);
    CHECK(read.start.state == odd_start.state);
    CHECK(read.start.setup.params == odd_start.setup.params);
    CHECK(read.start.setup.bullet_limit == odd_start.setup.bullet_limit);
    Session session = playback(read);
    session.seek(read.last_frame());
    CHECK_FALSE(session.divergence());
    CHECK(session.summary() == recorded.summary);
}

TEST_CASE("a restart equals a fresh world, and looking at a run does not change it") {
    const auto fly = [](bool watched) {
        Session session(app::demo().stages, odd_start);
        for (int frame = 0; frame < 700; ++frame) {
            session.play(pilot(session.world()));
            if (watched && frame % 7 == 0) encode(session.replay()).clear();
        }
        return session.replay().summary;
    };
    CHECK(fly(false) == fly(true));
}

TEST_CASE("seeking either way, across stages, lands on the state that playing reaches") {
    const Replay replay = golden("easy");
    Session session = playback(replay);
    for (const int second : {200, 30, 330, 0, 329, 170}) {
        session.seek(60 * second);
        CHECK(session.frame() == 60 * second);
        CHECK(session.world().checksum() == replay.checkpoints[static_cast<std::size_t>(second)]);
    }
    session.seek(-5);
    CHECK(session.frame() == 0);
    session.seek(Replay::max_frames);
    CHECK(session.at_end());
}

TEST_CASE("a divergence is found at its first checkpoint, or on the last frame") {
    const auto first_divergence = [](std::size_t changed) {
        const NamedPattern spiral = app::named_pattern("spiral");
        Replay replay = record(spiral, {}, std::vector<Input>(250));
        replay.commands[changed].input.left = true;
        Session session({spiral}, replay);
        session.seek(250);
        return session.divergence().value_or(-1);
    };
    CHECK(first_divergence(59) == 60);
    CHECK(first_divergence(60) == 120);
    CHECK(first_divergence(245) == 250);
}

TEST_CASE("a fault in a pattern leaves a replay that verifies up to it") {
    const auto faulty = [](Context ctx) -> Task {
        ctx.fire({.move = move_linear(1)});
        co_await frames(70);
        co_await frames(-1);
    };
    Session live = session_of(faulty);
    CHECK(mentions(complaint_of([&] { hold(live, {.left = true}, 100); }), "frame 70"));
    Session again(live.patterns(), live.replay());
    again.seek(100);
    CHECK(again.frame() == 69);
    CHECK_FALSE(again.divergence());
}

TEST_CASE("every cut and every changed byte of a file is refused, with the cause") {
    const std::string file = encode(mash(1, 200));
    CHECK(mentions(refusal(""), "empty"));
    CHECK(mentions(refusal(file + "x"), "altered"));
    for (std::size_t at = 1; at < file.size(); ++at) REQUIRE(mentions(refusal(file.substr(0, at)), "cut short"));
    for (std::size_t at = 0; at < file.size(); ++at) {
        std::string changed = file;
        changed[at] ^= 2;
        const char* cause = at < 8 ? "not an Argand replay" : at < 12 ? "newer" : at < 16 ? "the replay" : "altered";
        REQUIRE(mentions(refusal(changed), cause));
    }
}

TEST_CASE("a well-sealed file with nonsense inside is refused or harmless") {
    const std::string body = envelope::open(encode(mash(1, 70))).body;
    int refused = 0;
    for (std::size_t at = 0; at < body.size(); ++at) {
        REQUIRE(mentions(refusal(envelope::seal(body.substr(0, at))), "damaged"));
        std::string changed = body;
        changed[at] = '\xff';
        refused += mentions(refusal(envelope::seal(changed)), "damaged");
    }
    CHECK(refused > 30);
}

TEST_CASE("argand replay --verify") {
    Sandbox box;
    const Replay good = record(app::named_pattern("spiral"), {}, std::vector<Input>(400));
    const auto verify = [&](const Replay& replay, Words more = {}) {
        write_replay(box / "my run.replay", replay);
        more.insert(more.begin(), {"argand", "replay", "my run.replay", "--verify"});
        return box.run(more);
    };
    Replay replay = good;

    SECTION("prints the hits and the hash that argand run does") {
        const Finished verified = verify(replay), run = box.run({"argand", "run", "spiral", "--frames", "400"});
        CHECK(verified.status == 0);
        CHECK(verified.out.starts_with("verified frames=400 "));
        CHECK(verified.out.ends_with("hits=" + std::to_string(good.summary.hits) + "\n"));
        CHECK(mentions(verified.out, run.out.substr(run.out.find("hash="), 21)));
    }
    SECTION("names the first checkpoint that differs, and does not blame a text that is the recorded one") {
        ++replay.checkpoints[3];
        const Finished result = verify(replay);
        CHECK(result.status == 1);
        CHECK(result.out == "diverged at checkpoint 3: frame 180, which is frame 180 of spiral\n");
        CHECK(mentions(result.err, "the text of spiral is the recorded one, so a fault that Argand has mended"));
        CHECK(mentions(result.err, "changelog"));
    }
    SECTION("runs a pattern of another text only when the user names it, and then says that it has changed") {
        ++replay.patterns[0].hash;
        ++replay.checkpoints[3];
        CHECK(verify(replay).status == 2);
        const Finished result = verify(replay, {"--pattern", "spiral"});
        CHECK(result.status == 1);
        CHECK(mentions(result.err, "spiral has changed"));
        CHECK(mentions(result.err, "the text of spiral is not as recorded"));
    }
    SECTION("never takes a name in the replay for a file to run, unless the user names that file") {
        box.write("trap.cpp", "#error compiled\n");
        replay.patterns[0] = {"trap.cpp", 1};
        const Finished result = verify(replay);
        CHECK(result.status == 2);
        CHECK(mentions(result.err, "--pattern"));
        CHECK_FALSE(mentions(result.err, "compiled"));
        CHECK(verify(replay, {"--pattern", "spiral"}).status == 0);
    }
    SECTION("names a bad file and the cause") {
        box.write("cut.replay", encode(good).substr(0, 50));
        const Finished result = box.run({"argand", "replay", "cut.replay", "--verify"});
        CHECK(result.status == 2);
        CHECK(mentions(result.err, "cut.replay: the replay is cut short"));
    }
}

TEST_CASE("the demo has twelve named cards, and each stage lasts two to three minutes") {
    std::vector<int> lengths(4);
    for (Session session(app::demo().stages, Start{}); session.outcome() == Outcome::playing;) {
        session.play(pilot(session.world()));
        ++lengths[static_cast<std::size_t>(session.stage())];
    }
    for (std::size_t stage = 0; stage < 3; ++stage) {
        CHECK(std::ranges::count(parts_of(app::demo().stages[stage].pattern), Part::Kind::spell, &Part::kind) == 4);
        CHECK(lengths[stage] >= 120 * 60);
        CHECK(lengths[stage] <= 180 * 60);
    }
}

TEST_CASE("the ending plays to its end though the player bombs its rockets") {
    Session session({app::named_pattern("ending")}, Start{});
    while (session.outcome() == Outcome::playing) session.play({.bomb = session.frame() == 100});
    CHECK(session.outcome() == Outcome::cleared);
    CHECK(session.game()->stock.bombs == Stock::default_bombs - 1);
}
