#include "app/workbench/model.hpp"

#include <fstream>
#include <random>

#include "app/catalogue/catalogue.hpp"
#include "app/patterns.hpp"
#include "app/small_game.hpp"
#include "app/workbench/transport.hpp"
#include "argand/host/guard.hpp"
#include "argand/world/world.hpp"

using namespace argand;
using namespace argand::test;
using namespace argand::app::workbench;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

bool runs_until(Model& model, const std::function<bool()>& condition) {
    for (const auto deadline = std::chrono::steady_clock::now() + 120s; std::chrono::steady_clock::now() < deadline;) {
        model.update();
        if (!model.is_loading() && !model.is_summarizing() && condition()) return true;
        model.wait(10ms);
    }
    UNSCOPED_INFO("the problem is: " << model.problem());
    return false;
}

const Picture& settled(Model& model) {
    REQUIRE(runs_until(model, [&] { return !model.is_seeking(); }));
    return model.picture();
}

bool reports(Model& model, const std::string& part) {
    return runs_until(model, [&] { return model.problem().contains(part); });
}

bool recovers_with(Model& model, std::uint64_t fired) {
    return runs_until(model, [&] { return model.problem().empty() && model.picture().fired == fired; });
}

std::uint64_t played(const char* name, const RunSpec& run, int frame) {
    World world(app::shipped(name).entry().run, run.setup);
    while (world.frame() < frame) world.step(run.input_on(world.frame() + 1));
    return world.checksum();
}

// The workers take their patience and their cache from this process.
struct Impatience {
    Impatience() {
        setenv("XDG_CACHE_HOME", fs::path(std::getenv("ARGAND")).replace_filename("test-cache").c_str(), 1);
        guard_patterns({.patience = 0.5});
    }
    ~Impatience() { guard_patterns({.patience = 0}); }
};

}  // namespace

TEST_CASE("seeking to a frame gives the same hash as playing to it") {
    std::mt19937 random(3);
    Model model("wisps", {}, 900, window_program());
    for (int round = 0; round < 60; ++round) {
        model.frame = round % 3 == 0 ? model.frame + 1 : static_cast<int>(random() % 800);
        if (round % 7 == 0) model.run.setup.seed = random();
        if (round % 11 == 0) model.run.setup.difficulty = difficulties[random() % 4];
        if (round % 4 == 0)
            model.run.inputs.resize(random() % 600, {.left = random() % 2 == 0, .up = random() % 2 == 0});
        model.overlays.trails = round % 10 > 6;
        REQUIRE(settled(model).frame == model.frame);
        REQUIRE(model.picture().checksum == played("wisps", model.run, model.frame));
    }
}

TEST_CASE("a clicked bullet gives its state, its whole path and the line that fired it") {
    Model model("spiral", {.params = {{"arms", 4}}}, 600, window_program());
    model.frame = 2;
    model.overlays = {.hitboxes = true, .velocities = true};
    model.pick = {{241, 163}, 3};  // The second arm points down, and has gone 12 + 10 units.
    const std::optional<Inspection> bullet = settled(model).selected;
    REQUIRE(bullet);
    CHECK((bullet->object.id == 1 && bullet->born == 0 && bullet->type == "rice" &&
           bullet->file == "patterns/spiral.cpp"));
    CHECK_THAT(bullet->pos, IsNear({240, 162}));
    CHECK(bullet->code.starts_with("ctx.fire("));
    CHECK(model.picture().velocities.size() == 4);
    CHECK_FALSE(model.picture().hitbox_edges.empty());
    CHECK(model.summary().path.front() == cmplx(240, 140));
    CHECK(model.summary().path.back().imag() > 560);
    CHECK((model.summary().counts.size() == 601 && model.summary().counts[3] == 8));
    model.pick = {{10, 10}, 3};
    CHECK_FALSE(settled(model).selected);
    CHECK_FALSE(model.selected);
}

TEST_CASE_METHOD(Impatience, "a laser can be clicked anywhere along its length") {
    const Sandbox box;
    box.write("p.cpp", pattern_text("ctx.beam({.dir = I});"));
    Model model(box / "p.cpp", {}, 10, window_program());
    model.pick = {{241, 300}, 3};
    const std::optional<Inspection> laser = settled(model).selected;
    REQUIRE(laser);
    CHECK((laser->object.is_laser && laser->line == 4 && laser->code == "ctx.beam({.dir = I});"));
}

TEST_CASE("a bad parameter from the command line is an error") {
    const auto [name, value, message] = GENERATE(table<std::string, double, std::string>(
        {{"arm", 6, "--set arm=6: spiral has no parameter"}, {"arms", 99, "--set arms=99: arms must be"}}));
    Model model("spiral", {.params = {{name, value}}}, 60, window_program());
    CHECK_THROWS_WITH(runs_until(model, [] { return false; }), Catch::Matchers::StartsWith(message));
}

TEST_CASE_METHOD(Impatience, "a save reloads to the same frame and settings, from a header too") {
    const Sandbox box;
    const std::string body =
        "for (;; co_await frames(10)) for (int n = ctx.param(\"n\", 1, 1, 9) * times; n--;) ctx.fire({});";
    box.write("p.cpp", pattern_text(body, "#include \"times.hpp\""));
    Model model(box / "p.cpp", {.params = {{"n", 2}}}, 100, window_program());
    model.frame = 25;
    CHECK(reports(model, "times.hpp"));
    box.write("times.hpp", "constexpr int times = oops;");
    CHECK(reports(model, "oops"));
    std::ofstream(box / "times.hpp") << "constexpr int times = 1;";
    CHECK(recovers_with(model, 3 * 2));
    box.write("times.hpp", "constexpr int times = 5;");
    CHECK(recovers_with(model, 3 * 2 * 5));
    CHECK(model.picture().frame == 25);
}

TEST_CASE_METHOD(Impatience, "a version that breaks on some settings goes on answering for the others") {
    const Sandbox box;
    box.write("p.cpp", pattern_text(R"(const int way = ctx.param("way", 0, 0, 3);
        ctx.fire({});
        co_await frames(50);
        if (way == 1) std::abort();
        while (way == 2) {}
        if (way == 3) std::exit(0);)"));
    Model model(box / "p.cpp", {}, 100, window_program());
    for (const auto& [way, message] :
         {std::pair(1, "p.cpp:6: frame 50: the pattern crashed"), {2, "loops"}, {3, "status 0"}}) {
        model.run.setup.params["way"] = way;
        model.frame = 60;
        CHECK(reports(model, message));
        settled(model);
        model.frame = 40 + way;
        CHECK(settled(model).frame == 40 + way);
        CHECK(has(model.problem(), message));
    }
    model.run.setup.params.clear();
    CHECK(recovers_with(model, 1));
}

TEST_CASE_METHOD(Impatience, "after a crash the same version runs again, though the file no longer has it") {
    const Sandbox box;
    const std::string crash = R"(if (ctx.param("crash", 0, 0, 1)) std::abort();)";
    box.write("p.cpp", pattern_text("ctx.fire({});" + crash));
    Model model(box / "p.cpp", {}, 100, window_program());
    REQUIRE(recovers_with(model, 1));
    box.write("p.cpp", pattern_text("ctx.fire({}); ctx.fire({}); std::abort();"));
    REQUIRE(reports(model, "crashed"));
    model.run.setup.params["crash"] = 1;
    settled(model);
    CHECK(has(model.summary().fault, "crashed"));
    model.run.setup.params.clear();
    model.frame = 7;
    CHECK((settled(model).frame == 7 && model.picture().fired == 1 && model.summary().counts.size() == 101));
    CHECK(model.is_outdated());
}

TEST_CASE("a run is on the field that it is given, and the hitboxes show a player that is not a point") {
    Model model("spiral", {.field = {1280, 720}, .player_spec = {.speed = 7, .hit_radius = 3}}, 300, window_program());
    model.run.inputs.assign(200, {.right = true});
    model.overlays.hitboxes = true;
    for (const auto& [frame, x] : {std::pair(10, 640 + 10 * 7), {200, 1280 - 8}}) {
        model.frame = frame;
        const Circle player = settled(model).round_hitboxes.back();
        CHECK((player.centre == cmplx(x, 720 - 60) && player.radius == 3));
    }
}

TEST_CASE("the compiler's warnings show, from the cache too, until a save mends them") {
    const Impatience impatience;
    const Sandbox box;
    box.write("p.cpp", firing("2", "#warning too many petals"));
    Model first(box / "p.cpp", {}, 100, window_program());
    CHECK((recovers_with(first, 2) && has(first.warnings(), "too many petals")));
    Model second(box / "p.cpp", {}, 100, window_program());
    CHECK((recovers_with(second, 2) && has(second.warnings(), "too many petals")));
    box.write("p.cpp", firing("1"));
    CHECK((recovers_with(second, 1) && second.warnings().empty()));
}

TEST_CASE_METHOD(Impatience, "a run's warnings show beside the compiler's, and follow the settings") {
    const Sandbox box;
    box.write("p.cpp", pattern_text("co_await frames(2.5);\nco_await frames(ctx.param(\"rest\", 1.5, 1, 9));"));
    Model model(box / "p.cpp", {}, 100, window_program());
    const auto shows = [&](long count) {
        return eventually([&] {
            model.update();
            return !model.is_summarizing() && std::ranges::count(model.run_warnings(), '\n') == count;
        });
    };
    REQUIRE(shows(1));
    CHECK((has(model.warnings(), "p.cpp:4:20: warning: ") && has(model.warnings(), "p.cpp:5: warning: ")));
    model.run.setup.params["rest"] = 2;
    CHECK((shows(0) && has(model.warnings(), "p.cpp:4:20: warning: ")));
}

TEST_CASE_METHOD(Impatience, "a BulletML file reloads, and its bullets name their line") {
    const Sandbox box;
    const auto script = [](int count) {
        return fmt::format(
            "<bulletml><action label='top'><repeat><times>{}</times><action>\n"
            "<fire><bullet/></fire>\n</action></repeat></action></bulletml>",
            count);
    };
    box.write("p.xml", script(2));
    Model model(box / "p.xml", {}, 100, window_program());
    model.selected = ObjectId{0};
    CHECK(recovers_with(model, 2));
    CHECK((model.picture().selected->line == 2 && model.picture().selected->code == "<fire><bullet/></fire>"));
    box.write("p.xml", script(3));
    CHECK(recovers_with(model, 3));
}

TEST_CASE("the transport keeps its speed, loops, and flies over what came after") {
    Model model("spiral", {}, 100, window_program());
    Transport transport(model);
    const auto play_for = [&](std::chrono::milliseconds time, Input input = {}) {
        settled(model);
        transport.advance(time + 10us, [&] { return input; });
        return model.frame;
    };
    CHECK(play_for(50ms) == 3);
    transport.speed = 8;
    CHECK(play_for(25ms) == 15);
    transport.slow_motion = 0.25;
    CHECK(play_for(100ms) == 27);
    transport.slow_motion = 1;
    transport.speed = 1;
    transport.set_loop(28, 20);
    CHECK(play_for(50ms) == 21);
    transport.flying = true;
    CHECK(play_for(100ms, {.left = true}) == 27);
    transport.seek(22);
    CHECK(play_for(50ms) == 22);
    transport.playing = true;
    CHECK((play_for(50ms) == 25 && model.run.inputs.size() == 27));
    transport.seek(22);
    transport.playing = transport.flying = true;
    play_for(50ms, {.up = true});
    const RunSpec& run = model.run;
    CHECK((run.input_on(21) == Input{} && run.input_on(22).left && run.input_on(23).up && run.inputs.size() == 25));
    transport.seek(1000);
    CHECK(model.frame == 100);
}

TEST_CASE_METHOD(SmallGame, "a game brings its field, stages and ships, and its draft runs as its final build does") {
    const Impatience impatience;
    Model model(folder, {}, 10, window_program());
    model.choose_stage("gap");
    model.run.ship = "3";
    model.frame = 120;
    CHECK(settled(model).player_spec.speed == 0.1);
    CHECK(model.run.setup.field == cmplx(300, 400));
    CHECK(model.game().value().stages == Words{"forest", "gap", "ending", "extra"});
    CHECK(model.last_frame > 120);
    REQUIRE(model.picture().game.value().spell);
    CHECK(model.picture().game->spell->name == "Last");

    save("gap.cpp", gap_source("7"));
    REQUIRE(recovers_with(model, 8));
    const std::uint64_t draft = model.picture().checksum;
    REQUIRE(runs_until(model, [&] { return !model.runs_draft(); }));
    CHECK(settled(model).checksum == draft);
    CHECK(has(argand("run", {"--stage", "2", "--ship", "3", "--frames", "120"}).out, fmt::format("{:016x}", draft)));
}
