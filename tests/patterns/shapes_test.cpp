// The gallery's figures: rings, fans, spirals, curves and maps of the plane.

#include "gallery.hpp"

using namespace argand;

TEST_CASE("spiral keeps its symmetry, turns 7 degrees a ring, and settles to a cruise") {
    const int arms = GENERATE(2, 5, 7);
    const Trace t = trace("spiral", {.frames = 120, .params = {{"arms", arms}}});
    CHECK_THAT(t, HasCount(41 * arms));
    CHECK_THAT(t.at(120), HasSymmetry(arms, t.origin()));
    CHECK_THAT(t, Follows([&](const Sample& s) {
                   const cmplx dir = heading(7.0 * s.born / 3 + 360.0 * static_cast<double>(s.id) / arms);
                   return t.origin() + dir * (2 * s.age() + 10 * geometric_sum(0.8, s.age()));
               }));
}

TEST_CASE("each ring of ripples passes through the gaps of the one before") {
    const Trace t = trace("ripples", {.frames = 60, .params = {{"count", 10}, {"speed", 2}}});
    CHECK_THAT(t.at(60).born_on(0), IsAtDistance(120, t.origin()));
    CHECK_THAT(t.at(60).born_between(0, 11), HasCount(20));
    CHECK_THAT(t.at(60).born_between(0, 11), IsEvenlySpacedAround(t.origin()));
    CHECK_THAT(t.at(60).born_on(11)[0], HasHeading(I * heading(18)));
}

TEST_CASE("peacock's odd fan hits a player who stands still, and its even fan does not") {
    const cmplx player = 100.0 + 450.0i;
    const Trace t = trace("peacock", {.frames = 220, .difficulty = GENERATE(each_difficulty()), .player = player});
    const int odd = t.at(0).of(bullets::orb).size();
    CHECK(odd % 2 == 1);
    CHECK_THAT(t.born_on(55).of(bullets::orb), HasCount(odd + 1));
    CHECK_THAT(t.bullet(t.at(0).of(bullets::orb)[odd / 2].id), PassesThrough(player));
    CHECK_THAT(t.born_on(55), KeepsOutOf(Region::circle(player, 12)));
    CHECK_THAT(t.at(90), HasMirrorSymmetry(t.origin(), player - t.origin()));
}

TEST_CASE("every link of a whip reaches the circle on the same frame") {
    const Trace t = trace("whip", {.frames = 110, .params = {{"whips", 3}, {"reach", 130}}});
    CHECK_THAT(t.at(110).born_between(0, 55), HasCount(3 * 28));
    CHECK_THAT(t.at(110).born_between(0, 55), IsAtDistance(130, t.origin()));
    CHECK_THAT(t.at(110), HasSymmetry(3, t.origin()));
}

TEST_CASE("dragon's breath follows a walking player, within its scatter") {
    const Trace t =
        trace("dragon", {.frames = 79, .params = {{"scatter", 6}}, .pilot = scripted({{40, {.left = true}}})});
    CHECK_THAT(t.of(bullets::flame), HasCount(80));
    CHECK_THAT(t.of(bullets::flame), IsAimedAtPlayer(6_deg));
    CHECK_THAT(t.of(bullets::flame), !IsAimedAtPlayer(3_deg));
}

TEST_CASE("loom's two spirals are mirror images") {
    const Trace t = trace("loom", {.frames = 150, .params = {{"arms", 5}}});
    CHECK_THAT(t.at(150), HasMirrorSymmetry(t.origin()));
    CHECK_THAT(t.at(150).where(colored(colors::gold)), HasSymmetry(5, t.origin()));
    CHECK_THAT(t.at(150).where(colored(colors::gold)), !HasMirrorSymmetry(t.origin()));
}

TEST_CASE("moire's angle grows as the triangular numbers") {
    const Trace t = trace("moire", {.frames = 300, .params = {{"arms", 1}, {"quicken", 0.5}}});
    CHECK_THAT(t, Follows([&](const Sample& s) {
                   const double n = s.born / 2.0;
                   return t.origin() + 2.6 * s.age() * I * heading(0.5 * n * (n + 1) / 2);
               }));
}

TEST_CASE("sunflower's seeds leave gaps of three sizes at most, in the golden ratio") {
    const Trace t = trace("sunflower", {.frames = 40});
    std::vector<double> angles, gaps;
    for (const Sample& seed : t.at(40)) angles.push_back(std::arg(seed.pos - t.origin()));
    std::sort(angles.begin(), angles.end());
    for (std::size_t i = 1; i < angles.size(); ++i) gaps.push_back(angles[i] - angles[i - 1]);
    const double min = *std::min_element(gaps.begin(), gaps.end()), phi = std::numbers::phi;
    for (const double gap : gaps)
        CHECK((gap / min == Approx(1) || gap / min == Approx(phi) || gap / min == Approx(phi * phi)));
}

TEST_CASE("confetti depends on the seed, and all of it ends up falling") {
    const Trace t =
        trace("confetti", {.frames = 250, .seed = GENERATE(seeds(3)), .params = {{"fall", 2}}, .cull = false});
    CHECK_THAT(t.at(250).born_on(0), HasHeading(I, 12.2_deg));
    CHECK_THAT(t.at(250).born_on(0), HasSpeedBetween(1.39, 2.61));
    CHECK(t.at(0)[0].vel != trace("confetti", {.frames = 0, .seed = 99}).at(0)[0].vel);
}

TEST_CASE("each wall of gates is sealed but for one door, as wide as asked") {
    const Trace t = trace("gates", {.frames = 600, .params = {{"gap", 60}, {"period", 40}}});
    for (int born = 0; born <= 600; born += 40) {
        const Snapshot bricks = t.at(born).born_on(born);
        std::vector<double> doors;
        for (int i = 1; i < bricks.size(); ++i)
            if (const double step = distance(bricks[i - 1].pos, bricks[i].pos); step >= 8) doors.push_back(step);
        REQUIRE(doors.size() == 1);
        CHECK(doors[0] == Approx(67.5).margin(7.5));
        CHECK(bricks[bricks.size() - 1].pos - bricks[0].pos == field_width);
    }
}

TEST_CASE("nova's stars keep their shape as they grow") {
    const Trace t = trace("nova", {.frames = 45, .params = {{"tips", 7}, {"per_side", 4}}});
    const int frame = GENERATE(10, 45);
    const Snapshot outline = t.at(frame).of(bullets::star);
    CHECK_THAT(outline, HasSymmetry(7, t.origin()));
    CHECK_THAT(outline[0], IsNear(t.origin() - 2.8 * frame * I));
    CHECK_THAT(outline[4], IsAtDistance(0.45 * 2.8 * frame, t.origin()));
    CHECK_THAT(outline[2], IsNear((outline[0].pos + outline[4].pos) / 2));
}

TEST_CASE("rose's outer whorl lies on r = 0.6 + 0.4 |sin(n a / 2)|") {
    const Trace t = trace("rose", {.frames = 40, .params = {{"petals", 5}}});
    const double size = 2.5 * (40 + 2 * geometric_sum(0.8, 40).real());
    CHECK_THAT(t.at(40).born_on(0), Satisfies("is on the curve", [&](const Sample& s) {
                   const cmplx z = (s.pos - t.origin()) / I / size;
                   return std::abs(z) == Approx(0.6 + 0.4 * std::abs(std::sin(2.5 * std::arg(z))));
               }));
    CHECK_THAT(t.at(40), HasSymmetry(5, t.origin()));
}

TEST_CASE("squared takes each point of a grid to its square") {
    const Trace t = trace("squared", {.frames = 130, .cull = false});
    const Snapshot grid = t.at(40), image = t.at(130);
    const cmplx centre = t.origin() + 50.0i;
    REQUIRE(image.size() == grid.size());
    CHECK_THAT(image, Follows([&](const Sample& s) {
                   const cmplx z = (grid.bullet(s.id).only().pos - centre) / 140.0i;
                   return centre + 115.0i * std::pow(z, 2);
               }));
}

TEST_CASE("the inverse Moebius map straightens loxodrome into a logarithmic spiral") {
    const Trace t = trace("loxodrome", {.frames = 470, .params = {{"twist", 0.008}}});
    const auto unmap = [&](cmplx pos) {
        const cmplx z = (pos - t.origin() - 70.0i) / 125;
        return (1 + z) / (1 - z);
    };
    const std::vector<Sample> path = t.path(2);
    REQUIRE(path.size() == 471);
    for (const Sample& s : path)
        CHECK_THAT(unmap(s.pos) / unmap(path[0].pos), IsNear(std::exp(cmplx(0.011, 0.008) * s.age())));
}
