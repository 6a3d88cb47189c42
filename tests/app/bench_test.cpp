#include "app/workbench/bench.hpp"

#include <fstream>
#include <random>

#include "app/catalogue/catalogue.hpp"
#include "app/patterns.hpp"
#include "app/workbench/transport.hpp"
#include "argand/host/guard.hpp"
#include "argand/world/world.hpp"

using namespace argand;
using namespace argand::test;
using namespace argand::app::workbench;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

bool runs_until(Bench& bench, const std::function<bool()>& condition) {
    for (const auto deadline = std::chrono::steady_clock::now() + 120s; std::chrono::steady_clock::now() < deadline;) {
        bench.update();
        if (!bench.is_loading() && !bench.is_surveying() && condition()) return true;
        bench.wait(10ms);
    }
    UNSCOPED_INFO("the problem is: " << bench.problem());
    return false;
}

const Picture& settled(Bench& bench) {
    REQUIRE(runs_until(bench, [&] { return !bench.is_seeking(); }));
    return bench.picture();
}

bool reports(Bench& bench, const std::string& part) {
    return runs_until(bench, [&] { return bench.problem().find(part) != std::string::npos; });
}

bool recovers_with(Bench& bench, std::uint64_t fired) {
    return runs_until(bench, [&] { return bench.problem().empty() && bench.picture().fired == fired; });
}

std::uint64_t played(const char* name, const Take& take, int frame) {
    World world(app::shipped(name).entry().run, take.setup);
    while (world.frame() < frame) world.step(take.input_on(world.frame() + 1));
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
    Bench bench("wisps", {}, 900);
    for (int round = 0; round < 60; ++round) {
        bench.frame = round % 3 == 0 ? bench.frame + 1 : static_cast<int>(random() % 800);
        if (round % 7 == 0) bench.take.setup.seed = random();
        if (round % 11 == 0) bench.take.setup.difficulty = difficulties[random() % 4];
        if (round % 4 == 0)
            bench.take.inputs.resize(random() % 600, {.left = random() % 2 == 0, .up = random() % 2 == 0});
        bench.overlays.trails = round % 10 > 6;
        REQUIRE(settled(bench).frame == bench.frame);
        REQUIRE(bench.picture().checksum == played("wisps", bench.take, bench.frame));
    }
}

TEST_CASE("a clicked bullet gives its state, its whole path and the line that fired it") {
    Bench bench("spiral", {.params = {{"arms", 4}}}, 600);
    bench.frame = 2;
    bench.overlays = {.hitboxes = true, .velocities = true};
    bench.pick = {{241, 163}, 3};  // The second arm points down, and has gone 12 + 10 units.
    const std::optional<Inspection> bullet = settled(bench).selected;
    REQUIRE(bullet);
    CHECK((bullet->chosen.id == 1 && bullet->born == 0 && bullet->type == "rice" &&
           bullet->file == "patterns/spiral.cpp"));
    CHECK_THAT(bullet->pos, IsNear({240, 162}));
    CHECK(bullet->code.starts_with("ctx.fire("));
    CHECK(bench.picture().velocities.size() == 4);
    CHECK_FALSE(bench.picture().hitbox_edges.empty());
    CHECK(bench.survey().path.front() == cmplx(240, 140));
    CHECK(bench.survey().path.back().imag() > 560);
    CHECK((bench.survey().counts.size() == 601 && bench.survey().counts[3] == 8));
    bench.pick = {{10, 10}, 3};
    CHECK_FALSE(settled(bench).selected);
    CHECK_FALSE(bench.selected);
}

TEST_CASE_METHOD(Impatience, "a laser can be clicked anywhere along its length") {
    const Sandbox box;
    box.write("p.cpp", pattern_text("ctx.beam({.dir = I});"));
    Bench bench(box / "p.cpp", {}, 10);
    bench.pick = {{241, 300}, 3};
    const std::optional<Inspection> laser = settled(bench).selected;
    REQUIRE(laser);
    CHECK((laser->chosen.is_laser && laser->line == 4 && laser->code == "ctx.beam({.dir = I});"));
}

TEST_CASE("a bad parameter from the command line is an error") {
    const auto [name, value] = GENERATE(table<std::string, double>({{"arm", 6}, {"arms", 99}}));
    Bench bench("spiral", {.params = {{name, value}}}, 60);
    CHECK_THROWS_AS(runs_until(bench, [] { return false; }), Error);
}

TEST_CASE_METHOD(Impatience, "a save reloads to the same frame and settings, from a header too") {
    const Sandbox box;
    const std::string body =
        "for (;; co_await frames(10)) for (int n = ctx.param(\"n\", 1, 1, 9) * times; n--;) ctx.fire({});";
    box.write("p.cpp", pattern_text(body, "#include \"times.hpp\""));
    Bench bench(box / "p.cpp", {.params = {{"n", 2}}}, 100);
    bench.frame = 25;
    CHECK(reports(bench, "times.hpp"));
    box.write("times.hpp", "constexpr int times = oops;");
    CHECK(reports(bench, "oops"));
    std::ofstream(box / "times.hpp") << "constexpr int times = 1;";
    CHECK(recovers_with(bench, 3 * 2));
    box.write("times.hpp", "constexpr int times = 5;");
    CHECK(recovers_with(bench, 3 * 2 * 5));
    CHECK(bench.picture().frame == 25);
}

TEST_CASE_METHOD(Impatience, "a version that breaks on some settings goes on answering for the others") {
    const Sandbox box;
    box.write("p.cpp", pattern_text(R"(const int way = ctx.param("way", 0, 0, 3);
        ctx.fire({});
        co_await frames(50);
        if (way == 1) std::abort();
        while (way == 2) {}
        if (way == 3) std::exit(0);)"));
    Bench bench(box / "p.cpp", {}, 100);
    for (const auto& [way, message] :
         {std::pair(1, "p.cpp:6: frame 50: the pattern crashed"), {2, "loops"}, {3, "status 0"}}) {
        bench.take.setup.params["way"] = way;
        bench.frame = 60;
        CHECK(reports(bench, message));
        settled(bench);
        bench.frame = 40 + way;
        CHECK(settled(bench).frame == 40 + way);
        CHECK(has(bench.problem(), message));
    }
    bench.take.setup.params.clear();
    CHECK(recovers_with(bench, 1));
}

TEST_CASE("the compiler's warnings show, from the cache too, until a save mends them") {
    const Impatience impatience;
    const Sandbox box;
    box.write("p.cpp", firing("2", "#warning too many petals"));
    Bench first(box / "p.cpp", {}, 100);
    CHECK((recovers_with(first, 2) && has(first.warnings(), "too many petals")));
    Bench second(box / "p.cpp", {}, 100);
    CHECK((recovers_with(second, 2) && has(second.warnings(), "too many petals")));
    box.write("p.cpp", firing("1"));
    CHECK((recovers_with(second, 1) && second.warnings().empty()));
}

TEST_CASE("a BulletML file reloads, and its bullets name their line") {
    const Sandbox box;
    const auto script = [](int count) {
        return fmt::format(
            "<bulletml><action label='top'><repeat><times>{}</times><action>\n"
            "<fire><bullet/></fire>\n</action></repeat></action></bulletml>",
            count);
    };
    setenv("XDG_CACHE_HOME", (box / "cache").c_str(), 1);
    box.write("p.xml", script(2));
    Bench bench(box / "p.xml", {}, 100);
    bench.selected = Chosen{0};
    CHECK(recovers_with(bench, 2));
    CHECK((bench.picture().selected->line == 2 && bench.picture().selected->code == "<fire><bullet/></fire>"));
    box.write("p.xml", script(3));
    CHECK(recovers_with(bench, 3));
}

TEST_CASE("the transport keeps its speed, loops, and flies over what came after") {
    Bench bench("spiral", {}, 100);
    Transport transport(bench);
    const auto play_for = [&](std::chrono::milliseconds time, Input input = {}) {
        settled(bench);
        transport.advance(time + 10us, [&] { return input; });
        return bench.frame;
    };
    CHECK(play_for(50ms) == 3);
    transport.speed = 8;
    CHECK(play_for(50ms) == 27);
    transport.speed = 1;
    transport.set_loop(28, 20);
    CHECK(play_for(50ms) == 21);
    transport.flying = true;
    CHECK(play_for(100ms, {.left = true}) == 27);
    transport.seek(22);
    CHECK(play_for(50ms) == 22);
    transport.playing = true;
    CHECK((play_for(50ms) == 25 && bench.take.inputs.size() == 27));
    transport.seek(22);
    transport.playing = transport.flying = true;
    play_for(50ms, {.up = true});
    const Take& take = bench.take;
    CHECK((take.input_on(21) == Input{} && take.input_on(22).left && take.input_on(23).up && take.inputs.size() == 25));
    transport.seek(1000);
    CHECK(bench.frame == 100);
}
