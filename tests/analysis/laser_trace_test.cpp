// Lasers in traces, matchers, golden traces and the solver.

#include "analysis/failure.hpp"
#include "argand/analysis/svg.hpp"

using namespace argand;
using namespace argand::test;

namespace {

cmplx hook(double s, double t) { return 100 * s * cdir(s + t / 100); }

// Five hooks in a group, then one laser of each other kind.
Task armoury(Context ctx) {
    for (const cmplx dir : ring(5))
        ctx.laser({.shape = [=](double s, double t) { return dir * hook(s, t); }, .group = ctx.group("hooks")});
    co_await frames(10);
    ctx.beam({.pos = {40, 300}, .dir = ctx.aim({40, 300}), .length = 100, .width = 5, .live = 10, .fade = 0});
    ctx.loose_laser({.pos = {0, 20}, .move = move_linear(2), .length = 30});
    ctx.curved_laser({.pos = {0, 50}, .move = move_linear(3), .nodes = 11, .steps = {then::fade(0.25, 50)}});
    ctx.fire({.alpha = 0.75});
}

Trace lone(const ShapedLaser& laser, const TraceSetup& setup) {
    const auto pattern = [=](Context ctx) -> Task {
        ctx.laser(laser);
        co_return;
    };
    return trace(pattern, setup);
}

}  // namespace

TEST_CASE("a trace has a sample of each laser, which selections narrow") {
    const Trace t = trace(armoury, {.frames = 70}), lasers = t.lasers();
    CHECK_THAT(lasers, HasCount(8));
    CHECK_THAT(lasers.in_group("hooks"), HasCount(5));
    CHECK(lasers.of(bullets::ball).births().empty());
    CHECK(lasers.path(5).size() == 55);
    CHECK_THAT(lasers.bullet(5), IsGoneBy(65));
    const Sample ribbon = lasers.at(60)[7];
    CHECK((ribbon.is_laser() && ribbon.born == 10 && ribbon.nodes.size() == 11 && ribbon.alpha == 0.25));
    CHECK_THAT(name_of(ribbon), Says("laser 7 (fired by ") && Says("laser_trace_test.cpp:"));
    CHECK(t.at(60).only().alpha == 0.75);
    CHECK_THAT(trajectories_svg(lasers.in_group("hooks")), Says("<title>laser 4 (fired by "));
}

TEST_CASE("matchers judge a laser's head, its line and its harm") {
    const Trace t = trace(armoury, {.frames = 60}).lasers(), beam = t.bullet(5), stick = t.bullet(6);
    const auto first_hook = [&](double s, double age) { return t.origin() + hook(s, age); };
    CHECK_THAT(t.bullet(0), HasShape(first_hook) && HasWidth(16) && IsNear(t.origin()));
    CHECK_THAT(failure(t.bullet(1), HasShape(first_hook)), Says("frame 0: laser 1") && Says("at s = 0.0101 and age 0"));
    CHECK_THAT(beam, IsAimedAtPlayer() && HasHeading(1 + I) && HasLength(100) && HasWidth(5));
    CHECK_THAT(beam, PassesThrough({90, 350}) && !PassesThrough({140, 400}));
    CHECK_THAT(beam, KeepsOutOf(Region::circle({100, 340}, 14)) && !KeepsOutOf(Region::circle({100, 340}, 14.2)));
    CHECK_THAT(t.in_group("hooks"),
               StaysWithin(Region::circle(t.origin(), 100)) && !StaysWithin(Region::circle(t.origin(), 99.9)));
    CHECK_THAT(stick, HasSpeed(2) && Follows([](double age) { return cmplx(2 * age, 20); }) && IsHarmful());
    CHECK_THAT(failure(stick.at(15), HasLength(30)), Says("actual:   a length of 10"));
    CHECK_THAT(beam.during(10, 54), IsHarmless() && !IsHarmful());
    CHECK_THAT(beam.at(55), IsHarmful() && !IsHarmless());
    CHECK_THAT(failure(trace(move_linear(1), {.frames = 1}), !HasWidth(3)), Says("select the lasers with lasers()"));
}

TEST_CASE("a symmetry of lasers is of all their nodes") {
    const Trace hooks = trace(armoury, {.frames = 5}).lasers();
    CHECK_THAT(hooks, HasSymmetry(5, hooks.origin()) && IsEvenlySpacedAround(hooks.origin()));
    CHECK_THAT(hooks, !HasSymmetry(4, hooks.origin()) && !HasMirrorSymmetry(hooks.origin()));
    const auto three_beams = [](Context ctx) -> Task {
        for (const cmplx dir : {cmplx(1), cmplx(-1), I}) ctx.beam({.dir = dir});
        co_return;
    };
    // Their tips are off the field, which excuses nothing.
    CHECK_THAT(trace(three_beams, {.frames = 0}).lasers(),
               HasMirrorSymmetry(hooks.origin()) && !HasSymmetry(2, hooks.origin()));
}

TEST_CASE("a golden trace notices a change of shape, and one of lasers leaves the rest out") {
    const Sandbox sandbox;
    const auto bent = [](double bend) {
        const auto shape = [=](double s, double t) { return hook(s, t) + (t > 50 && t < 55 ? bend : 0); };
        return lone({.shape = shape, .points = 8}, {.frames = 60});
    };
    const Matcher whole = MatchesGolden(sandbox / "whole.golden"), some = MatchesGolden(sandbox / "some.golden");
    {
        const Variable update("ARGAND_UPDATE_GOLDEN", "1");
        REQUIRE((whole.match(bent(0)) && some.match(trace(armoury, {.frames = 60}).lasers().bullet(5))));
    }
    CHECK_THAT(bent(0), whole);
    CHECK_THAT(failure(bent(1), whole), Says("laser 0"));
    CHECK_THAT(trace(armoury, {.frames = 60}).lasers().bullet(5), some);
    CHECK_THAT(sandbox.read("some.golden"), Says("hits 55 to 60 laser 5") && !Says("laser 4") && !Says("bullet"));
}

TEST_CASE("the solver finds the gap in a closing hoop, and proves that a whole one has none") {
    const auto hoop = [](double share) {
        const auto shape = [=](double s, double t) { return (60 - t) * cdir(math::tau * share * s); };
        return lone({.pos = {240, 300}, .shape = shape, .warning = 0}, {.frames = 70, .player = {240, 300}});
    };
    CHECK(hoop(0.85).totals().hits > 0);
    CHECK_THAT(hoop(0.85), IsDodgeable());
    CHECK_THAT(hoop(1), IsImpossible());
}

TEST_CASE("trace --lasers prints each node, and a crash in a shape is blamed on it") {
    const Sandbox sandbox;
    sandbox.write("rod.cpp", R"(#include <argand/pattern.hpp>
using namespace argand;
cmplx line(double s, double t) { return t < 3 ? cmplx(10 * s, t) : (std::abort(), 0); }
Task rod(Context ctx) {
    ctx.laser({.shape = line, .width = 1, .warning = 2, .points = 2});
    co_return;
}
ARGAND_PATTERN(rod);
)");
    const Finished run = sandbox.run({"argand", "trace", "rod.cpp", "--lasers", "--at", "0,2,3"});
    CHECK(run.out ==
          "frame,id,phase,node,x,y,width\n0,0,warning,0,240,140,1\n0,0,warning,1,250,140,1\n"
          "2,0,live,0,240,142,1\n2,0,live,1,250,142,1\n");
    CHECK_THAT(run.err, Says("frame 3: the pattern crashed (aborted)") && Says("a laser's shape"));
}
