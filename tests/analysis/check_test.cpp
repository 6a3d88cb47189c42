#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "analysis/failure.hpp"
#include "argand/replay/replay.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// On odd seeds it is a sealed wall. Line 6 fires on top of the player.
constexpr std::string_view gate = R"(#include <argand/pattern.hpp>
#include <argand/world/world.hpp>
using namespace argand;
Task gate(Context ctx) {
    const cmplx beside = ctx.player().pos() - 15.5;
    ctx.fire({.pos = beside, .move = move_linear(-20)});
    const bool sealed = ctx.world().setup().seed % 2 == 1;
    for (int x = 0; x <= 480; x += 5)
        if (sealed || x < 280 || x > 300) ctx.fire({.pos = cmplx(x, 440), .move = move_linear(3 * I)});
    co_return;
}
ARGAND_PATTERN(gate);
)";

}  // namespace

TEST_CASE("check's route is a replay that verifies with no hit") {
    const Sandbox sandbox;
    const Finished checked = sandbox.run({"argand", "check", "spiral", "--frames", "500", "--difficulty", "hard",
                                          "--replay", "a route.replay", "--picture", "route.svg", "--effort", "0.1"});
    REQUIRE(checked.status == 0);
    CHECK(checked.out.starts_with("dodgeable spiral --difficulty hard: 500 frames with a clearance of "));
    CHECK(checked.err.empty());
    const Finished verified = sandbox.run({"argand", "replay", "a route.replay", "--verify"});
    CHECK_THAT(verified.out, Says("verified") && Says("hits=0"));

    const std::string path = sandbox / "a route.replay";
    cmplx end = Setup().player;
    for (const Command& command : read_replay(path).commands) end = player_step(end, command.input, {}, field_size);
    CHECK(end != Setup().player);
    CHECK(trace(move_linear(0), {.frames = 500, .pilot = replayed(path)}).player(500) == end);

    pugi::xml_document picture;
    REQUIRE(picture.load_string(sandbox.read("route.svg").c_str()));
    CHECK(picture.select_nodes("//polyline[title='the route']").size() == 1);
}

TEST_CASE("check gives the worst verdict first, and then each finding once") {
    const Sandbox sandbox;
    sandbox.write("my gate.cpp", gate);
    const Words command{"argand", "check",   "spiral", "my gate.cpp", "--frames",
                        "80",     "--seeds", "2",      "--effort",    "0.1"};
    const Finished text = sandbox.run(command);
    CHECK(text.status == 1);
    CHECK(text.out.starts_with("impossible my gate --seed 1: every route is hit by frame 3"));
    CHECK_THAT(text.out, Says("\ndodgeable spiral --seed 1: ") && Says("\ndodgeable my gate: "));
    CHECK_THAT(text.out, Says("gate.cpp:6: 1 bullet born on top of the player"));
    CHECK(std::ranges::count(text.out, '\n') == 5);
    CHECK(sandbox.run(command + Words{"--threads", "1"}).out == text.out);

    const auto json = nlohmann::json::parse(sandbox.run(command + Words{"--json"}).out);
    CHECK(json["verdict"] == "impossible");
    REQUIRE(json["runs"].size() == 4);
    CHECK(json["runs"][2]["clearance"].get<double>() == Approx(11).margin(1));
    CHECK(json["runs"][3]["survived"] == 36);
    CHECK(json["runs"][3]["findings"][0]["kind"] == "born-on-player");

    CHECK(sandbox.run({"argand", "check", "my gate.cpp", "--frames", "80", "--seed", "1", "--replay", "no.replay"})
              .status == 1);
    CHECK_FALSE(exists(sandbox / "no.replay"));
}

TEST_CASE("check refuses bad input before it searches") {
    const Sandbox sandbox;
    sandbox.write("mine.cpp", "precious");
    const auto refusal = [&](const Words& words) {
        const Finished finished = sandbox.run(Words{"argand", "check", "spiral"} + words);
        CHECK(finished.status == 2);
        CHECK(finished.out.empty());
        return finished.err;
    };
    CHECK_THAT(refusal({"no_such_pattern"}), Says("no_such_pattern"));
    CHECK_THAT(refusal({"--set", "arm=3"}), Says("spiral has no parameter \"arm\""));
    CHECK_THAT(refusal({"--difficulty", "all", "--replay", "a.replay"}), Says("it takes one pattern"));
    CHECK_THAT(refusal({"--replay", "missing/a.replay"}), Says("missing/a.replay"));
    CHECK_THAT(refusal({"--replay", "mine.cpp"}), Says("not a .replay file"));
    CHECK_THAT(refusal({"--frames", "1000000000"}), Says("check takes at most"));
    CHECK(sandbox.read("mine.cpp") == "precious");
}

TEST_CASE("an author's own names do not clash with the engine's") {
    const Sandbox sandbox;
    sandbox.write("words.cpp", R"(#include <argand/pattern.hpp>
using namespace argand;
const int gap = 2;
struct Pen {};
namespace mine {
const int ring = 3;
Task fan(Context ctx) {
    for (cmplx dir : argand::ring(ring + gap)) ctx.fire({.move = move_linear(dir)});
    co_return;
}
}
ARGAND_PATTERN(mine::fan);
)");
    sandbox.write("words_test.cpp", R"(#include <argand/testing.hpp>
#include "words.cpp"
TEST_CASE("five") { CHECK(trace(mine::fan, {.frames = 1}).totals().fired == 5 * sizeof(Pen)); }
)");
    CHECK_THAT(sandbox.run({"argand", "run", "words.cpp", "--frames", "1"}).out, Says("fired=5"));
    CHECK_THAT(sandbox.run({"argand", "test", "words_test.cpp"}).out, Says("All tests passed"));
}

TEST_CASE("check follows a stage to its end, and no pattern beyond --frames") {
    const Sandbox sandbox;
    sandbox.write("late.cpp", R"(#include <argand/pattern.hpp>
using namespace argand;
Task doom(Context ctx) {
    co_await frames(4000);
    ctx.fire({.type = bullets::bubble, .scale = ctx.param("scale", 40.0, 0, 40)});
}
Task late(Context ctx) {
    game::Stage stage(ctx, {});
    stage.waves("Doom", doom);
    co_await stage.play();
}
ARGAND_PATTERN(late);
)");
    CHECK(sandbox.run({"argand", "check", "late.cpp"})
              .out.starts_with("impossible late: every route is hit by frame 4001"));
    const Finished small = sandbox.run({"argand", "check", "late.cpp", "--set", "scale=1", "--replay", "late.replay"});
    CHECK(small.out.starts_with("dodgeable"));
    CHECK(read_replay(sandbox / "late.replay").last_frame() == 4000 + 60 + 200);  // The waves' pause, and the close.
    CHECK(sandbox.run({"argand", "check", "late.cpp", "--frames", "3999"}).out.starts_with("dodgeable"));
}

TEST_CASE("check names the field and the player that it proves for, and its replay holds them") {
    const Sandbox sandbox;
    const std::string field = GENERATE("384,448", "1280,720");
    const Finished checked = sandbox.run({"argand", "check", "spiral", "--frames", "400", "--field", field, "--speed",
                                          "3,1", "--hit-radius", "2.5", "--effort", "0.1", "--replay", "a.replay"});
    CHECK(checked.out.starts_with("dodgeable spiral --field " + field + " --speed 3,1 --hit-radius 2.5: 400 frames"));
    CHECK_THAT(sandbox.run({"argand", "replay", "a.replay", "--verify"}).out, Says("verified") && Says("hits=0"));
    CHECK(read_replay(sandbox / "a.replay").start.setup.player_spec ==
          PlayerSpec{.speed = 3, .focused_speed = 1, .hit_radius = 2.5});
}
