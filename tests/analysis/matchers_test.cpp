#include <pugixml.hpp>

#include "analysis/failure.hpp"
#include "analysis/scenes.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// Bullets at rest, in this order.
Snapshot placed(const std::vector<cmplx>& places, bool cull = true) {
    const auto pattern = [places](Context ctx) -> Task {
        for (const cmplx place : places) ctx.fire({.pos = place});
        co_return;
    };
    return trace(pattern, {.frames = 0, .cull = cull}).at(0);
}

}  // namespace

TEST_CASE("a failure gives the frame, the bullet, its line, both values and a picture") {
    const Sandbox sandbox;
    const Variable folder("ARGAND_FAILURES", sandbox / "pictures");
    const int line = __LINE__ + 1;
    const Trace t = trace(move_linear(2), {.frames = 10});
    const Matcher matcher = IsNear({260, 143}, 0.5);
    REQUIRE_FALSE(matcher.match(t.at(10)));
    const std::string text = matcher.toString();
    CHECK_THAT(text, Says("is at (260, 143) within 0.5\nframe 10: bullet 0 (ball, fired by "));
    CHECK_THAT(text, Says("matchers_test.cpp:" + std::to_string(line) +
                          " on frame 0)\nexpected: (260, 143)\nactual:   (260, 140), which is 3 away\npicture:  "));
    pugi::xml_document picture;
    REQUIRE(picture.load_file(text.substr(text.find("picture:  ") + 10).c_str()));
    CHECK(picture.select_nodes("//circle[@cx='260' and @cy='143' and title='expected']").size() == 1);
    CHECK(picture.select_nodes("//circle[@cx='260' and @cy='140']").size() == 2);
}

TEST_CASE("a folder for pictures that cannot be made does not hide the failure") {
    const Sandbox sandbox;
    sandbox.write("file", "");
    const Variable folder("ARGAND_FAILURES", sandbox / "file");
    const Matcher matcher = IsNear(1);
    REQUIRE_FALSE(matcher.match(cmplx(2)));
    CHECK_THAT(matcher.toString(), Says("(2, 0), which is 1 away\npicture:  none ("));
}

TEST_CASE("places are matched") {
    const Trace t = trace(move_linear(4), {.frames = 20});
    CHECK_THAT(t.at(5).only(), IsNear(origin + 20));
    CHECK_THAT(t.at(5)[0].pos, IsNear(origin + 20.1, 0.2));
    CHECK_THAT(failure(cmplx(std::nan("")), IsNear(0, 1e9)), Says("nan"));

    CHECK_THAT(t, Follows([](double age) { return origin + 4 * age; }));
    CHECK_THAT(t, Follows([](const Sample& s) { return origin + 4 * s.frame; }));
    CHECK_THAT(failure(t, Follows([](double age) { return origin + 4 * std::min(age, 7.0); })),
               Says("frame 8: ") && Says("expected: (268, 140) at age 8\nactual:   (272, 140), which is 4 away"));

    CHECK_THAT(t, PassesThrough(origin + 10));
    CHECK_THAT(t.path(0), PassesThrough(origin + 10));
    CHECK_THAT(failure(t, PassesThrough(origin + 10 + 3 * I)), Says("frame 3: ") && Says("misses it by 3 at best"));
}

TEST_CASE("converging means staying") {
    CHECK_THAT(trace(move_towards(100 + 50 * I, 0.2), {.frames = 90}), ConvergesTo(100 + 50 * I));
    const Trace passing = trace(move_linear(4), {.frames = 20});
    CHECK_THAT(failure(passing, ConvergesTo(origin)), Says("which is 80 away"));
    CHECK_THAT(failure(passing, ConvergesTo(origin + 80)), Says("moving on at a speed of 4"));
}

TEST_CASE("regions are kept to, between frames too") {
    const Trace t = trace(move_linear(40), {.frames = 7});
    CHECK_THAT(t.during(0, 6), StaysWithin(Region::field()) && StaysWithin(Region::circle(origin, 240)));
    CHECK_THAT(failure(t, StaysWithin(Region::field())), Says("frame 7: ") && Says("(520, 140), which is 40 outside"));
    CHECK_THAT(t, KeepsOutOf(Region::box({0, 141}, field_size)));
    CHECK_THAT(failure(t, KeepsOutOf(Region::circle(origin + 60, 5))),
               Says("through it, from (280, 140) to (320, 140)"));
    CHECK_THAT(failure(t, KeepsOutOf(Region::box({330, 150}, {310, 130}))), Says("inside it, at (320, 140)"));
}

TEST_CASE("a bullet that wraps does not cross the field") {
    const auto pattern = [](Context ctx) -> Task {
        ctx.fire({.pos = cmplx(470, 100), .move = move_linear(3), .edges = wrap()});
        co_return;
    };
    const Trace t = trace(pattern, {.frames = 30});
    REQUIRE(t.at(30).only().pos.real() < 100);
    CHECK_THAT(t, KeepsOutOf(Region::circle({240, 100}, 50)));
}

TEST_CASE("speeds and headings are matched") {
    const Trace t = trace(move_accelerated(3 + 4 * I, 0.3 + 0.4 * I), {.frames = 10});
    CHECK_THAT(t.at(0), HasSpeed(5));
    CHECK_THAT(t, HasSpeedBetween(5, 10) && HasHeading(6 + 8 * I));
    CHECK_THAT(failure(t, HasSpeed(5)), Says("frame 1: ") && Says("actual:   a speed of 5.5"));
    CHECK_THAT(failure(t, HasSpeedBetween(5, 6)), Says("frame 3: ") && Says("actual:   a speed of 6.5"));
    CHECK_THAT(failure(t, HasHeading(I)), Says("expected: a heading of 90 degrees\nactual:   a heading of 53.1301024"));
    CHECK_THAT(failure(placed({origin}), HasHeading(cmplx(1))), Says("actual:   at rest"));
}

TEST_CASE("aim is judged at birth") {
    const auto sniper = [](Context ctx) -> Task {
        for (;; co_await frames(5)) ctx.fire({.move = move_linear(3 * ctx.aim())});
    };
    const Trace moving = trace(sniper, {.frames = 20, .pilot = scripted({{20, {.left = true}}})});
    CHECK_THAT(moving, IsAimedAtPlayer());
    CHECK_THAT(moving.born_on(10), IsAimedAt({190, 500}));
    CHECK_THAT(failure(moving, IsAimedAt({240, 500})), Says("frame 5: bullet 1") && Says("90 degrees, at (240, 500)"));
    CHECK_THAT(failure(trace(hexagon, {.frames = 1}), IsAimedAtPlayer()), Says("actual:   a heading of 0 degrees"));
}

TEST_CASE("symmetries are matched") {
    const Trace t = trace(hexagon, {.frames = 130});
    CHECK_THAT(t, HasSymmetry(6, origin) && HasSymmetry(3, origin) && HasMirrorSymmetry(origin));
    CHECK_THAT(t.at(20), HasMirrorSymmetry(origin, cdir(30_deg)));
    CHECK_THAT(failure(t.at(10), HasSymmetry(4, origin)), Says("bullet 0") && Says("a partner at (240, 160)"));
    CHECK_THAT(failure(t.at(10), HasMirrorSymmetry(origin + 1)), Says("the nearest bullet is 2 away"));
}

TEST_CASE("only culling excuses a missing partner") {
    const std::vector<cmplx> three{{400, 140}, {240, 300}, {80, 140}};
    CHECK_THAT(placed(three), HasSymmetry(4, origin));
    CHECK_THAT(failure(placed(three, false), HasSymmetry(4, origin)), Says("a partner at (240, -20)"));
    CHECK_THAT(failure(placed({{240, 300}}), HasSymmetry(2, origin)), Says("every partner would be off the field"));
}

TEST_CASE("spacing is matched") {
    CHECK_THAT(placed({10, 20, 30, 40}), IsEvenlySpaced());
    CHECK_THAT(failure(placed({10, 20, 30, 43, 53}), IsEvenlySpaced()), Says("bullet 3") && Says("actual:   13 units"));
    CHECK_THAT(failure(placed({10, 10, 10}), IsEvenlySpaced()), Says("they all coincide"));

    const auto at = [](double degrees) { return origin + 50 * cdir(degrees * 1_deg); };
    CHECK_THAT(trace(hexagon, {.frames = 40}), IsEvenlySpacedAround(origin));
    CHECK_THAT(placed({at(190), at(160), at(175), at(205)}), IsEvenlySpacedAround(origin));
    CHECK_THAT(failure(placed({at(0), at(20), at(40), at(65)}), IsEvenlySpacedAround(origin)),
               Says("bullet 3") && Says("expected: 20 degrees") && Says("actual:   25 degrees"));
}

TEST_CASE("counts and departures are matched") {
    const Trace t = trace(hexagon, {.frames = 400});
    CHECK_THAT(t, HasCount(6) && HasCountBetween(6, 7) && IsGoneBy(300));
    CHECK_THAT(t.at(400), HasCount(0));
    CHECK_THAT(failure(t.at(9), HasCount(7)), Says("frame 9: ") && Says("expected: 7 bullets\nactual:   6 bullets"));
    CHECK_THAT(failure(t, HasCountBetween(1, 4)), Says("bullet 4") && Says("expected: from 1 to 4 bullets"));
    CHECK_THAT(failure(t, IsGoneBy(50)), Says("frame 50: bullet 0") && Says("still at (340, 140)"));
    CHECK_THROWS_WITH(IsGoneBy(5).match(t.at(5)), "IsGoneBy takes a Trace, not one frame or one bullet");
}

TEST_CASE("rules of one's own can be joined to the others") {
    const Trace t = trace(hexagon, {.frames = 9});
    const Matcher young = Satisfies("is young", [](const Sample& s) { return s.age() < 5; });
    CHECK_THAT(t.at(4), young);
    CHECK_THAT(t, !young && (young || HasSpeed(2)));
    CHECK_THAT(failure(t, young), Says("frame 5: ") && Says("expected: is young\nactual:   not so, at (250, 140)"));
    CHECK_THAT(failure(t, HasSpeed(2) && HasCount(1)), Says("actual:   6 bullets"));
    CHECK_THAT(failure(t, !HasSpeed(2)), Says("actual:   it holds"));
}

TEST_CASE("a selection that is empty by mistake passes nothing") {
    const Trace none = trace(hexagon, {.frames = 9}).born_on(1);
    for (const Matcher& matcher :
         {IsNear(0), PassesThrough(0), ConvergesTo(0), KeepsOutOf(Region::field()), HasSpeed(1), IsAimedAtPlayer(),
          HasSymmetry(2, 0), IsEvenlySpaced(), IsGoneBy(9), !HasSpeed(1)})
        CHECK_THAT(failure(none, matcher), Says("none is selected"));
}

TEST_CASE("a matcher refuses senseless arguments") {
    CHECK_THROWS_WITH(HasSymmetry(1, 0), "the order of a symmetry must be 2 or more, not 1");
    CHECK_THROWS_WITH(IsNear(0, -1), "a matcher's tolerance must be 0 or more, not -1");
    CHECK_THROWS_AS(HasHeading(cmplx()), Error);
}

TEST_CASE("matchers go by the field that the bullets are on") {
    const Trace wide = trace(move_linear(10), {.frames = 65, .field = {1280, 720}});
    CHECK_THAT(wide.during(0, 64), StaysWithin(Region::field()));
    CHECK_THAT(wide.at(64).only(), StaysWithin(Region::field()) && KeepsOutOf(Region::field(-1)));
    CHECK_THAT(failure(wide.path(0), StaysWithin(Region::field(4))), Says("(1290, 180), which is 6 outside"));

    // The partner's place is on the wide field, and off the narrow one.
    const auto pair_and_one = [](cmplx field) {
        const auto pattern = [](Context ctx) -> Task {
            for (const double x : {290, 310, 50}) ctx.fire({.pos = cmplx(x, 100)});
            co_return;
        };
        return trace(pattern, {.frames = 0, .field = field});
    };
    CHECK_THAT(pair_and_one({384, 448}), HasMirrorSymmetry(300));
    CHECK_THAT(failure(pair_and_one({1280, 720}), HasMirrorSymmetry(300)), Says("a partner at (550, 100)"));
}
