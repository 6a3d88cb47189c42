#include <malloc.h>

#include <pugixml.hpp>

#include "analysis/scenes.hpp"
#include "argand/analysis/svg.hpp"
#include "argand/testing.hpp"

using namespace argand;
using namespace argand::test;

namespace {

const BulletType big_rice = derive(bullets::rice, {.scale = 2});

constexpr int ball_line = __LINE__ + 4;
Task mixed(Context ctx) {
    const Group guard = ctx.group("guard");
    for (;;) {
        ctx.fire({.move = move_linear(1), .lifetime = 25});
        ctx.fire({.type = big_rice, .move = move_linear(I), .group = guard});
        co_await frames(10);
    }
}

std::vector<std::uint64_t> ids(const auto& samples) {
    std::vector<std::uint64_t> found;
    std::transform(samples.begin(), samples.end(), std::back_inserter(found), [](const Sample& s) { return s.id; });
    return found;
}

using Ids = std::vector<std::uint64_t>;

std::size_t megabytes_in_use() { return (mallinfo2().uordblks + mallinfo2().hblkhd) >> 20; }

}  // namespace

TEST_CASE("a trace gives each frame, in any order") {
    const Trace t = trace(hexagon, {.frames = 50});
    for (const int frame : {50, 0, 7, 49, 7, 3}) CHECK(t.at(frame)[0].pos == origin + 2 * frame);
    CHECK(t.totals().fired == 6);
    CHECK_THROWS_WITH(t.at(51), "there is no frame 51 in a trace of frames 0 to 50");
    CHECK_THROWS_WITH(t.at(1)[6], "frame 1 has 6 bullets selected, so there is none at index 6");
    CHECK_THROWS_WITH(t.at(1).only(), "frame 1 has 6 bullets selected, not one");
}

TEST_CASE("a single move can be traced, off the field too") {
    const Trace t = trace(move_ballistic(3 - 4 * I, 0.1 * I), {.frames = 900, .origin = 0});
    CHECK_THAT(t, Follows([](double age) { return (3 - 4 * I) * age + 0.05 * I * age * age; }));
    CHECK(t.at(900).size() == 1);
}

TEST_CASE("bullets are selected by birth, type, group and line") {
    const Trace t = trace(mixed, {.frames = 30});
    CHECK(ids(t.at(20).born_on(10)) == Ids{2, 3});
    CHECK(ids(t.born_between(10, 20).at(30)) == Ids{2, 3, 4, 5});
    CHECK(ids(t.of(bullets::rice).at(20)) == Ids{1, 3, 5});
    CHECK(ids(t.in_group("guard").born_on(0).at(30)) == Ids{1});
    CHECK(ids(t.from_line(ball_line, "trace_test.cpp").at(30)) == Ids{2, 4, 6});
    CHECK(t.from_line(ball_line, "other.cpp").at(30).empty());
    CHECK(t.actors().at(0).only().pos == origin);
}

TEST_CASE("births, ends and paths follow each bullet's life") {
    const Trace balls = trace(mixed, {.frames = 30}).of(bullets::ball);
    CHECK(ids(balls.births()) == Ids{0, 2, 4, 6});
    CHECK(balls.births()[1].frame == 10);
    CHECK(balls.ends()[0].frame == 24);
    CHECK(balls.ends()[1].pos == origin + 20);
    CHECK(balls.during(26, 29).births().size() == 2);
    CHECK(balls.path(0).size() == 25);
    CHECK_THROWS_AS(balls.path(1), Error);
}

TEST_CASE("the player stands still, or follows a script or a function") {
    CHECK(trace(hexagon, {.frames = 9}).player(9) == cmplx(240, 500));
    const Pilot script = scripted({{10, {.left = true}}, {5}, {4, {.up = true, .focus = true}}});
    const Trace t = trace(hexagon, {.frames = 40, .pilot = script});
    CHECK(t.player(15) == cmplx(190, 500));
    CHECK(t.player(40) == cmplx(190, 491));
    const auto to_300 = [](int /*frame*/, cmplx pos) { return Input{.right = pos.real() < 300}; };
    CHECK(trace(hexagon, {.frames = 40, .pilot = to_300}).player(40) == cmplx(300, 500));
}

TEST_CASE("generators sweep seeds, difficulties and parameters") {
    const auto pattern = [](Context ctx) -> Task {
        const int count = ctx.param("arms", 3, 1, 9) * ctx.by_difficulty(1, 2, 3, 4);
        for (const cmplx dir : ring(count, ctx.rng().dir())) ctx.fire({.move = move_linear(dir)});
        co_return;
    };
    const std::uint64_t seed = GENERATE(seeds(3));
    const Difficulty difficulty = GENERATE(each_difficulty());
    const int arms = GENERATE(2, 5);
    const Trace t = trace(pattern, {.frames = 10, .seed = seed, .difficulty = difficulty, .params = {{"arms", arms}}});
    CHECK_THAT(t.at(10), HasSymmetry(arms * (static_cast<int>(difficulty) + 1), origin));
}

TEST_CASE("a misspelt parameter and an impure pattern are errors") {
    CHECK_THROWS_AS(trace(hexagon, {.frames = 1, .params = {{"arm", 6}}}), Error);
    double runs = 0;
    const auto impure = [&](Context ctx) -> Task {
        ctx.fire({.move = move_linear(++runs)});
        co_return;
    };
    const Trace t = trace(impure, {.frames = 5});
    CHECK_THROWS_AS(t.births(), Error);
}

TEST_CASE("reading a long trace takes little memory") {
    const std::size_t before = megabytes_in_use();
    const Trace t = trace([](Context ctx) { return blind_storm(ctx, 1000); }, {.frames = 6000});
    long samples = 0;
    for (int frame = 0; frame <= 6000; ++frame) samples += t.at(frame).size();
    CHECK(samples > 5'000'000);
    CHECK(megabytes_in_use() < before + 40);
}

TEST_CASE("a picture of trajectories is XML with a path and a shape for each bullet") {
    pugi::xml_document picture;
    REQUIRE(picture.load_string(trajectories_svg(trace(hexagon, {.frames = 50}), 2).c_str()));
    CHECK(picture.child("svg").attribute("width").as_int() == 960);
    CHECK(picture.select_nodes("//polyline").size() == 6);
    CHECK(picture.select_nodes("//polyline[@points='240,140 340,140']").size() == 1);
    CHECK(picture.select_nodes("//circle[@cx='340' and @cy='140' and @r='4']").size() == 1);
}

TEST_CASE("an author's text stays text in a picture") {
    const std::string text = "</title><script>a & \"b\"</script>";
    Svg svg(field_size);
    svg.marker(0, 1, {}, text);
    svg.caption(text);
    pugi::xml_document picture;
    REQUIRE(picture.load_string(svg.text().c_str()));
    CHECK(picture.select_nodes("//script").empty());
    CHECK(picture.select_node("//title").node().text().get() == text);
    CHECK(picture.select_node("//text").node().text().get() == text);
}

TEST_CASE("a trace and its picture follow the field and the player") {
    const Trace t = trace(hexagon, {.frames = 200,
                                    .field = {1280, 720},
                                    .pilot = scripted({{200, {.down = true}}}),
                                    .player_spec = {.speed = 2, .margin = 0, .hit_radius = 3}});
    CHECK(t.origin() == cmplx(640, 180));
    CHECK(t.player(10) == cmplx(640, 680));
    CHECK(t.player(200) == cmplx(640, 720));
    CHECK(t.threats(1).front().shape.radius == 4 + 3);
    pugi::xml_document picture;
    REQUIRE(picture.load_string(trajectories_svg(t).c_str()));
    CHECK(picture.select_nodes("/svg[@viewBox='0 0 1280 720']").size() == 1);
    CHECK(picture.select_nodes("//circle[@cx='640' and @cy='720' and @r='3']").size() == 1);
}
