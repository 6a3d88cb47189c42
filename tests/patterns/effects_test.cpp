// The gallery's patterns that fade, push, stop time or change the screen.

#include "gallery.hpp"

using namespace argand;

TEST_CASE("kelp's strands keep their heights while they sway, and harm only after their warning") {
    const Trace t = trace("kelp", {.frames = 200, .params = {{"strands", 4}, {"sway", 40}}});
    const auto strand_at = [&](int frame) { return t.world(frame).lasers().all()[1]; };
    CHECK(strand_at(59).phase == LaserState::Phase::warning);
    const LaserState before = strand_at(100), after = strand_at(160);
    CHECK(before.phase == LaserState::Phase::live);
    double moved = 0;
    for (std::size_t i = 0; i < after.nodes.size(); ++i) {
        CHECK(after.nodes[i].pos.imag() == Approx(630 - 590 * static_cast<double>(i) / 99));
        CHECK(std::abs(after.nodes[i].pos.real() - 150) <= 40 * 1.25);
        moved = std::max(moved, distance(before.nodes[i].pos, after.nodes[i].pos));
    }
    CHECK(moved > 20);
}

TEST_CASE("lens's lattice is harmless within the glass, and whole beyond it") {
    const Trace t = trace("lens", {.frames = 800, .params = {{"radius", 100}}});
    for (const int frame : {600, 700, 800}) {
        const cmplx glass = t.actors().at(frame).of(bullets::bubble).only().pos;
        const auto within = [=](double radius) {
            return [=](const Sample& s) { return distance(s.pos, glass) < radius; };
        };
        CHECK_FALSE(t.at(frame).where(within(70)).empty());
        CHECK_THAT(t.at(frame).where(within(70)), Satisfies("is harmless", [](const Sample& s) { return !s.harmful; }));
        CHECK_THAT(t.at(frame).where(std::not_fn(within(105))), Satisfies("lies in its row", [](const Sample& s) {
                       return s.alpha == 1 && std::abs(s.pos.imag() - (1.1 * s.age() - 30)) < 1e-9;
                   }));
    }
}

TEST_CASE("accretion's sun drags a player who holds no key, ever harder") {
    const Trace t = trace("accretion", {.frames = 100, .params = {{"pull", 3.3}}});
    CHECK(distance(t.world(100).player().pos, 240.0 + (500 - 0.01 * 99 * 100 / 2) * 1.0i) < 1e-9);
}

TEST_CASE("seance's ghosts are harmless for as long as they drift, and turn real at rest") {
    const Trace t = trace("seance", {.frames = 220});
    CHECK_THAT(t.during(0, 198), Satisfies("is harmless", [](const Sample& s) { return !s.harmful; }));
    CHECK_FALSE(t.at(199).empty());
    CHECK_THAT(t.during(199, 220), Satisfies("is harmful", [](const Sample& s) { return s.harmful; }));
    CHECK_THAT(t.during(195, 220), HasSpeed(0));
}

TEST_CASE("tableau's shells lose the time that is stopped from their flight and from their fuses") {
    const Trace t = trace("tableau", {.frames = 170, .params = {{"ribbons", 5}}});
    CHECK_THAT(t.during(45, 155).of(bullets::big_star), IsAtDistance(90, t.origin()));
    CHECK_THAT(t.at(55 + 110 - 1).of(bullets::big_star), HasCount(5));
    CHECK_THAT(t.at(55 + 110).of(bullets::big_star), HasCount(0));
}

TEST_CASE("shatter slows the screen only while its glass flies") {
    const Trace t = trace("shatter", {.frames = 300, .params = {{"panes", 10}}});
    const auto speed_at = [&](int frame) { return t.world(frame).screen().values.speed.at(frame); };
    CHECK_THAT(t.at(129), HasSpeed(0, 0.01));
    CHECK(speed_at(129) == 1);
    CHECK(speed_at(170) == 0.3);
    CHECK(speed_at(240) == 1);
}

TEST_CASE("lanterns' moths keep within the light of their lantern") {
    const Trace t = trace("lanterns", {.frames = 300});
    CHECK(t.world(300).screen().values.darkness.at(300) == 1);
    const cmplx lantern = t.at(300).born_on(60).of(bullets::orb).only().pos;
    CHECK_THAT(t.at(300).born_on(60).of(bullets::butterfly), IsAtDistance(40, lantern));
}

TEST_CASE("nothing in hourglass moves while its field turns over") {
    const Trace t = trace("hourglass", {.frames = 450});
    CHECK(t.world(360).screen().values.flip_y.at(360) == 0);
    CHECK(t.world(410).screen().values.flip_y.at(410) == 1);
    CHECK_THAT(t.during(360, 449), HasSpeed(0));
}
