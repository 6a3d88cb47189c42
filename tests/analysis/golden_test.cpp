#include "argand/testing/golden.hpp"

#include "analysis/failure.hpp"
#include "analysis/scenes.hpp"
#include "argand/platform/files.hpp"
#include "source_root.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// Bullet 1 is pushed aside by `nudge` on frame 35, or goes then.
Trace pair(double nudge = 0, bool goes = false) {
    const auto pattern = [=](Context ctx) -> Task {
        ctx.fire({.move = move_linear(1)});
        const Bullet second = ctx.fire({.move = move_linear(I / 3)});
        co_await frames(35);
        goes ? second.kill() : second.set_pos(second.pos() + nudge);
    };
    return trace(pattern, {.frames = 70});
}

const std::string pair_text =
    "argand golden trace 1\n"
    "frame 0\n 0 240 140\n 1 240 140\n"
    "frame 30\n 0 270 140\n 1 240 150\n"
    "frame 60\n 0 300 140\n 1 240 160\n"
    "frame 70\n 0 310 140\n 1 240 163.333\n"
    "end\n";

Trace beams(const Beam& beam, int count = 1) {
    const auto pattern = [=](Context ctx) -> Task {
        for (int i = 0; i < count; ++i) ctx.beam(beam);
        co_return;
    };
    return trace(pattern, {.frames = 60});
}

const std::string beam_text =
    "argand golden trace 1\n"
    "frame 0\n laser 0 warning  240 140 1.5  240 940 1.5\n"
    "frame 30\n laser 0 warning  240 140 1.5  240 940 1.5\n"
    "frame 60\n laser 0 live  240 140 16  240 940 16\n"
    "end\n";

std::filesystem::path version_2_sample() { return source_root() / "tests/golden/mixed.golden"; }

using Arrange = std::function<void(Context)>;
using Change = std::function<void(Context, Bullet)>;

Trace arranged(const Arrange& arrange, int frames = 60) {
    const auto pattern = [=](Context ctx) -> Task {
        arrange(ctx);
        co_return;
    };
    return trace(pattern, {.frames = frames});
}

Trace firing(const Shot& shot) {
    return arranged([=](Context ctx) { ctx.fire(shot); });
}

// One bullet, to which something is done on frame 40 and undone on frame 41.
Trace meddled(const Move& move, const Change& change = {}, const Change& undo = {}) {
    const auto pattern = [=](Context ctx) -> Task {
        const Bullet bullet = ctx.fire({.move = move});
        co_await frames(40);
        if (change) change(ctx, bullet);
        co_await frames(1);
        if (undo) undo(ctx, bullet);
    };
    return trace(pattern, {.frames = 60});
}

Change shift(cmplx by) {
    return [by](Context, Bullet bullet) { bullet.set_pos(bullet.pos() + by); };
}

// What a golden trace that is recorded from `before` says of `after`.
std::string difference(const Trace& before, const Trace& after, GoldenOptions options = {}) {
    const Sandbox sandbox;
    const Matcher matches = MatchesGolden(sandbox / "a.golden", options);
    {
        const Variable request("ARGAND_UPDATE_GOLDEN", "1");
        REQUIRE(matches.match(before));
    }
    REQUIRE_THAT(before, matches);
    return failure(after, matches);
}

}  // namespace

TEST_CASE("a golden trace is written only on request") {
    const Sandbox sandbox;
    const Matcher matches = MatchesGolden(sandbox / "new folder/pair.golden");
    CHECK_THAT(failure(pair(), matches), Says("there is none; run with ARGAND_UPDATE_GOLDEN=1"));
    CHECK_FALSE(exists(sandbox / "new folder"));
    {
        const Variable request("ARGAND_UPDATE_GOLDEN", "1");
        CHECK_THAT(pair(), matches);
        CHECK_THAT(pair(0.005), matches);  // Near enough, so the file stays as it is.
        CHECK_THAT(failure(pair().born_on(9), matches), Says("none is selected"));
    }
    CHECK_FALSE(matches.match(pair(5)));
    CHECK(sandbox.read("new folder/pair.golden") ==
          "argand golden trace 2\n"
          "frame 0\n bullet 0 ball 240 140  radius 4\n bullet 1 ball 240 140  radius 4\n"
          " hits 1 to 30 bullet 0 ball  centre 240 140 to 270 140  radius 4\n"
          " hits 1 to 30 bullet 1 ball  centre 240 140 to 240 150  radius 4\n"
          "frame 30\n bullet 0 ball 270 140  radius 4\n bullet 1 ball 240 150  radius 4\n"
          " hits 31 to 60 bullet 0 ball  centre 270 140 to 300 140  radius 4\n"
          " hits 31 to 60 bullet 1 ball  centre 240 150 to 240 160  radius 4\n"
          "frame 60\n bullet 0 ball 300 140  radius 4\n bullet 1 ball 240 160  radius 4\n"
          " hits 61 to 70 bullet 0 ball  centre 300 140 to 310 140  radius 4\n"
          " hits 61 to 70 bullet 1 ball  centre 240 160 to 240 163.333  radius 4\n"
          "frame 70\n bullet 0 ball 310 140  radius 4\n bullet 1 ball 240 163.333  radius 4\n"
          "end\n");
}

TEST_CASE("a mismatch with a golden trace names the first frame and bullet") {
    const Sandbox sandbox;
    sandbox.write("pair.golden", pair_text);
    const std::string path = sandbox / "pair.golden";
    CHECK_THAT(pair(0.3), MatchesGolden(path, {.tolerance = 0.5}));
    CHECK_THAT(failure(pair(0.3), MatchesGolden(path)),
               Says("frame 60: bullet 1 (") && Says("expected: (240, 160)\nactual:   (240.3, 160), which is 0.3 away"));
    CHECK_THAT(failure(pair(0, true), MatchesGolden(path)),
               Says("frame 60: ") && Says("expected: bullet 1 at (240, 160)"));
    CHECK_THAT(failure(trace(hexagon, {.frames = 70}), MatchesGolden(path)),
               Says("frame 0: bullet 2") && Says("no such bullet"));
    CHECK_THAT(failure(pair().during(0, 60), MatchesGolden(path)), Says("expected: frame 70 next"));
}

TEST_CASE("a golden trace of version 1 holds lasers, and notices a change to one") {
    const Sandbox sandbox;
    const Matcher matches = MatchesGolden(sandbox / "beam.golden");
    sandbox.write("beam.golden", beam_text);
    CHECK_THAT(beams({.length = 800.005}), matches);
    CHECK_THAT(failure(beams({.length = 700}), matches),
               Says("frame 0: ") && Says("expected: (240, 940) for node 1 of laser 0\nactual:   (240, 840)"));
    CHECK_THAT(failure(beams({.width = 20}), matches), Says("frame 60: ") && Says("a width of 16 for node 0"));
    CHECK_THAT(failure(beams({.warning = 20}), matches), Says("frame 30: ") && Says("actual:   laser 0, live,"));
    CHECK_THAT(failure(beams({}, 0), matches), Says("laser 0, warning, with 2 nodes\nactual:   no more lasers"));
    CHECK_THAT(failure(beams({}, 2), matches), Says("expected: no more lasers\nactual:   laser 1,"));
}

TEST_CASE("a golden trace of some of the bullets leaves the lasers out") {
    const auto armed = [](Context ctx) -> Task {
        ctx.curved_laser({.move = move_linear(I)});
        co_await hexagon(ctx);
    };
    const Matcher matches = MatchesGolden(source_root() / "tests/golden/hexagon.golden", {.every = 50});
    CHECK_THAT(trace(armed, {.frames = 100}).born_on(0), matches);
    CHECK_THAT(failure(trace(armed, {.frames = 100}), matches), Says("expected: no more lasers"));
}

TEST_CASE("the kept sample of version 1 still opens") {
    CHECK_THAT(trace(hexagon, {.frames = 100}),
               MatchesGolden(source_root() / "tests/golden/hexagon.golden", {.every = 50}));
}

TEST_CASE("a golden trace may have a byte order mark and any line ends") {
    std::string text = "\xef\xbb\xbf";
    for (const char c : pair_text) text += c == '\n' ? std::string(" \r\n") : std::string(1, c);
    CHECK((decode_golden(text, "a") == decode_golden(pair_text, "a")));
}

TEST_CASE("a damaged golden trace gives its line and the cause") {
    const auto read = [](const std::string& text) { return decode_golden(text, "a.golden"); };
    const std::string start = "argand golden trace 1\nframe 0\n";
    CHECK_THROWS_WITH(read(""), "a.golden:1: this is not a golden trace");
    CHECK_THROWS_WITH(read("argand golden trace 4\n"), Says("has version 4, and this Argand reads versions 1 to 3"));
    CHECK_THROWS_WITH(read("argand golden trace 3\nframe 0\nend\n"), "a.golden:2: expected \"field\"");
    CHECK_THROWS_WITH(read("argand golden trace 3\nfield 64 64\nplayer speed 5\n"),
                      "a.golden:3: expected the player's focused speed");
    CHECK_THROWS_WITH(read(start + "0 1 nan\nend\n"), "a.golden:3: expected a bullet's y");
    CHECK_THROWS_WITH(read(start + "0 1 2 3\nend\n"), Says("a.golden:3: there is more on this line"));
    CHECK_THROWS_WITH(read(start + "1 1 2\n1 1 2\nend\n"), "a.golden:4: the bullets are out of order");
    CHECK_THROWS_WITH(read(start + "frame 0\nend\n"), "a.golden:3: the frames are out of order");
    CHECK_THROWS_WITH(read(start + "laser 0 lit\nend\n"), "a.golden:3: expected warning, live or fading");
    CHECK_THROWS_WITH(read(start + "laser 0 live 1 2\nend\n"), "a.golden:3: expected a node's width");
    CHECK_THROWS_WITH(read(start + "laser 1 live\nlaser 0 live\nend\n"), "a.golden:4: the lasers are out of order");
    const std::string newer = "argand golden trace 2\nframe 5\n";
    CHECK_THROWS_WITH(read(newer + "0 1 2\nend\n"), "a.golden:3: expected bullet, actor or laser");
    CHECK_THROWS_WITH(read(newer + "hits 5 to 9 laser 0\nend\n"), "a.golden:3: the frames are out of order");
    CHECK_THROWS_WITH(read(newer + "hits 6 to 9 laser 0 radius 1 mean 2\nend\n"), "a.golden:3: expected a twist");
    for (const std::string& text : {pair_text, beam_text, read_file(version_2_sample(), Golden::max_bytes)})
        for (std::size_t size = 0; size + 1 < text.size(); ++size) CHECK_THROWS_AS(read(text.substr(0, size)), Error);
}

TEST_CASE("a golden trace keeps each place to a tenth of the tolerance") {
    Rng rng(3);
    for (const double tolerance : {0.0, 1e-12, 1e-7, 0.01, 0.3, 50.0}) {
        for (int round = 0; round < 50; ++round) {
            const cmplx place = rng.in_disc(round < 45 ? 1000 : 1e300);
            const Golden read = decode_golden(encode(Golden{{{7, {{{.id = 3}, place, "ball"}}}}}, tolerance), "a");
            REQUIRE(distance(read.frames.at(0).bodies.at(0).pos, place) <= tolerance / 10);
        }
    }
}

TEST_CASE("a file of version 1 is left alone while it matches, and is replaced by version 2") {
    const Sandbox sandbox;
    sandbox.write("pair.golden", pair_text);
    const Variable request("ARGAND_UPDATE_GOLDEN", "1");
    CHECK_THAT(pair(), MatchesGolden(sandbox / "pair.golden"));
    CHECK(sandbox.read("pair.golden") == pair_text);
    CHECK_THAT(pair(5), MatchesGolden(sandbox / "pair.golden"));
    CHECK(sandbox.read("pair.golden").starts_with("argand golden trace 2\n"));
}

TEST_CASE("the kept sample of version 2 still opens") {
    const auto mixed = [](Context ctx) {
        ctx.fire({.move = move_dampen(2, cdir(3_deg))});
        ctx.fire({.type = bullets::card, .move = move_linear(I), .delay = 10});
        ctx.actor({.type = actors::block, .pos = cmplx(100, 300)}).set_harmful(true);
        ctx.beam({.warning = 20});
    };
    CHECK_THAT(arranged(mixed, 40), MatchesGolden(version_2_sample()));
}

TEST_CASE("a golden trace notices a change of type, hitbox, facing or harm") {
    const auto shaped = [](Hitbox hitbox) {
        return arranged([=](Context ctx) {
            const BulletType type = derive(bullets::ball, {.hitbox = hitbox});
            ctx.fire({.type = type});
        });
    };
    const Trace ball = firing({}), rice = firing({.type = bullets::rice});
    CHECK_THAT(difference(ball, firing({.type = bullets::ring})), Says("frame 0: bullet 0") && Says("the type ring"));
    CHECK_THAT(difference(ball, firing({.scale = 2})), Says("radius 4\nactual:   a hitbox of radius 8"));
    CHECK_THAT(difference(ball, shaped(Hitbox::circle(4).shifted(3))), Says("actual:   a hitbox centred at (3, 0)"));
    CHECK_THAT(difference(shaped(Hitbox::box(8, 4)), shaped(Hitbox::box(8, 6))), Says("half width"));
    CHECK_THAT(difference(ball, firing({.delay = 3})), Says("expected: harmful\nactual:   harmless"));
    CHECK_THAT(difference(firing({.delay = 3}), firing({.delay = 4})), Says("a hitbox that can hit for bullet 0"));
    // This spin makes a whole turn between two kept frames.
    CHECK_THAT(difference(rice, firing({.type = bullets::rice, .spin = 12_deg})),
               Says("frame 1: ") && Says("half length"));
    CHECK_THAT(
        difference(firing({.type = bullets::rice, .spin = 12_deg}), firing({.type = bullets::rice, .spin = -12_deg})),
        Says("frame 1: ") && Says("for bullet 0"));
    CHECK(difference(ball, firing({.color = colors::lime, .spin = 12_deg})) == "it matched");
}

TEST_CASE("a golden trace holds the actors that can hit, and no others") {
    const auto guarded = [](bool harmful) {
        return arranged([=](Context ctx) {
            ctx.fire({});
            ctx.actor({.type = actors::drone, .pos = cmplx(200, 300)}).set_harmful(harmful);
        });
    };
    CHECK(difference(firing({}), guarded(false)) == "it matched");
    CHECK_THAT(difference(guarded(false), guarded(true)),
               Says("no such actor\nactual:   it is at (200, 300) (actor 1)"));
    CHECK(difference(guarded(false).born_on(0), guarded(true).born_on(0)) == "it matched");
    CHECK_THAT(difference(guarded(true).actors(), guarded(false).actors()), Says("harmless or delayed (actor 1)"));
}

TEST_CASE("a golden trace notices what lasts for one frame between two that are kept") {
    const Move move = GENERATE(move_linear(1), move_dampen(2, cdir(2_deg)));
    const GoldenOptions options{.every = GENERATE(30, 1000)};
    const auto after = [&](const Change& change, const Change& undo = {}) {
        return difference(meddled(move), meddled(move, change, undo), options);
    };
    const auto harm = [](bool on) { return [on](Context, Bullet bullet) { bullet.set_harmful(on); }; };
    const auto become = [](const BulletType& type) {
        return [&type](Context, Bullet bullet) { bullet.set_type(type); };
    };
    const auto scale = [](double by) { return [by](Context, Bullet bullet) { bullet.set_scale(by); }; };
    CHECK_THAT(after(harm(false), harm(true)),
               Says("frame 41: ") && Says("can hit for bullet 0") && Says("golden_test.cpp:"));
    CHECK_THAT(after(become(bullets::ring), become(bullets::ball)), Says("frame 41: ") && Says("the type ring"));
    CHECK_THAT(after(scale(1.5), scale(1)), Says("frame 41: ") && Says("a hitbox of radius 6"));
    CHECK_THAT(after(shift(0.4), shift(-0.4)), Says("frame 41: ") || Says("in frames 31 to 60"));
    CHECK_THAT(after([](Context ctx, Bullet) { ctx.fire({.pos = cmplx(9, 9), .lifetime = 2}); }),
               Says("frame 41: ") && Says("no hitbox for bullet 1") && Says("it can hit at (9, 9)"));
    CHECK_THAT(after([](Context ctx, Bullet) { ctx.beam({.warning = 1, .live = 3, .fade = 1}); }), Says("for laser 0"));
    CHECK_THAT(after([](Context ctx, Bullet) { ctx.actor({.type = actors::drone, .lifetime = 2}).set_harmful(true); }),
               Says("no hitbox for actor 1"));
}

TEST_CASE("a golden trace notices the least swerve from a straight path, and one to either side of a curve") {
    CHECK_THAT(difference(meddled(move_linear(1)), meddled(move_linear(1), shift(0.02 * I), shift(-0.02 * I))),
               Says("frame 41: ") && Says("centred at (280, 140.02)"));
    const auto weaving = [](double by) {
        const auto pattern = [by](Context ctx) -> Task {
            const Bullet bullet = ctx.fire({.move = move_dampen(2, cdir(2_deg))});
            co_await frames(40);
            for (const double step : {by, -2 * by, by}) shift(step)(ctx, bullet), co_await frames(1);
        };
        return trace(pattern, {.frames = 60});
    };
    CHECK_THAT(difference(weaving(0), weaving(2)), Says("\"centre\" for bullet 0") && Says("in frames 31 to 60"));
}

TEST_CASE("a golden trace keeps how far a hitbox turns in each frame") {
    const Sandbox sandbox;
    const Variable request("ARGAND_UPDATE_GOLDEN", "1");
    CHECK_THAT(beams({.warning = 10, .turn = -0.01}), MatchesGolden(sandbox / "a.golden"));
    CHECK_THAT(sandbox.read("a.golden"), Says("radius 6  arc -8\nframe 60"));  // The beam is 800 long.
}

TEST_CASE("a golden trace notices a laser that goes live a frame later") {
    CHECK_THAT(difference(beams({.warning = 40}), beams({.warning = 41})), Says("frame 40: ") && Says("for laser 0"));
}

TEST_CASE("a shift within the tolerance is not noticed, even if it changes when a bullet is culled") {
    const std::uint64_t seed = GENERATE(1U, 2U, 3U);
    const auto shifted = [seed](cmplx by) {
        const auto arrange = [=](Context ctx) {
            Rng rng(seed);
            const cmplx pos = ctx.pos() + by;
            for (const cmplx dir : ring(4)) ctx.fire({.pos = pos, .move = move_linear(4 * dir)});
            ctx.fire({.pos = pos, .move = move_linear(4), .edges = bounce(3, Side::all)});
            for (int i = 0; i < 150; ++i)
                ctx.fire({.type = bullets::card,
                          .pos = pos,
                          .move = move_dampen(rng.in_disc(6), cdir(rng.range(-0.02, 0.02)))});
            ctx.curved_laser({.pos = pos, .move = move_dampen(3 * rng.dir(), cdir(1_deg))});
            ctx.loose_laser({.pos = pos, .move = move_linear(3 * rng.dir())});
            ctx.beam({.pos = pos, .turn = 1_deg});
        };
        return arranged(arrange, 140);
    };
    for (const cmplx by : {cmplx(1e-13, -1e-13), cmplx(-1e-13, 1e-13), cmplx(0.005, 0.005), cmplx(-0.005, -0.005)})
        CHECK(difference(shifted(0), shifted(by), {.every = 140}) == "it matched");
    CHECK(difference(shifted(0), shifted(0), {.tolerance = 0}) == "it matched");
}

TEST_CASE("a golden trace names a field or a player that is not the default, and matches no other") {
    const TraceSetup own{
        .frames = 30, .field = {1280, 720.5}, .origin = {1000, 600}, .player_spec = {.hit_radius = 1.5}};
    const Sandbox sandbox;
    const Variable request("ARGAND_UPDATE_GOLDEN", "1");
    CHECK_THAT(trace(move_linear(1), own), MatchesGolden(sandbox / "a.golden"));
    CHECK(sandbox.read("a.golden") ==
          "argand golden trace 3\nfield 1280 720.5\nplayer speed 5 2.25 margin 8 hit 1.5 graze 20\n"
          "frame 0\n bullet 0 ball 1000 600  radius 4\n"
          " hits 1 to 30 bullet 0 ball  centre 1000 600 to 1030 600  radius 5.5\n"
          "frame 30\n bullet 0 ball 1030 600  radius 4\nend\n");
}

TEST_CASE("the same bullets on another field, or for another player, do not match a golden trace") {
    const Trace plain = trace(hexagon, {.frames = 9}),
                wide = trace(hexagon, {.frames = 9, .field = {960, 560}, .origin = origin}),
                fast = trace(hexagon, {.frames = 9, .player_spec = {.speed = 7}});
    CHECK_THAT(difference(plain, wide), Says("expected: field 480 560, as when") && Says("actual:   field 960 560"));
    CHECK_THAT(difference(wide, plain), Says("expected: field 960 560, as when"));
    CHECK_THAT(difference(plain, fast), Says("actual:   player speed 7 2.25"));
    CHECK_THAT(difference(fast, plain), Says("expected: player speed 7 2.25"));
    CHECK_THAT(failure(trace(hexagon, {.frames = 100, .player_spec = {.hit_radius = 1}}),
                       MatchesGolden(source_root() / "tests/golden/hexagon.golden", {.every = 50})),
               Says("hit 1 graze"));
}

TEST_CASE("a golden trace notices where a wall cuts a turning beam between two kept frames") {
    const auto wall_at = [](double away) {
        return arranged([=](Context ctx) {
            const BulletType pillar = derive(actors::block, {.hitbox = Hitbox::circle(30)});
            ctx.target({.type = pillar, .pos = ctx.pos() + away * I}, Stops::lasers);
            ctx.beam({.dir = 1, .warning = 0, .turn = 5_deg});  // It passes the wall on frame 18.
        });
    };
    CHECK(difference(wall_at(200), wall_at(200 + 1e-6)) == "it matched");
    CHECK_THAT(difference(wall_at(200), wall_at(210)), Says("for laser 0") && Says("in frames 1 to 30"));
}
