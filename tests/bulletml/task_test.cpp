// A script as a task among others.

#include "argand/bulletml/compass.hpp"
#include "scripts.hpp"

namespace {

using namespace argand;
using namespace argand::test;

Bullet oldest(World& world) { return *world.context().bullets().begin(); }

std::string turn_to(const std::string& direction) {
    return element("changeDirection", element("direction", direction, "type='absolute'") + "<term>1</term>");
}

double speed_fired(const std::string& expression, const Setup& setup) {
    World world(bulletml::parse(file_of(shot("180", expression))), setup);
    return oldest(world).vel().imag();
}

}  // namespace

TEST_CASE("a BulletML shot sits at its muzzle on the frame of its turn") {
    World world(bulletml::parse(file_of("\n" + shot("90", "2", pause(5) + shot("0", "1"))), "a.xml"));
    CHECK(world.counts().fired == 1);
    CHECK(oldest(world).pos() == cmplx(240, 140));
    run_to(world, 6);
    // The parent's first turn is frame 1, and its child appears where it stood before the step of frame 6.
    std::vector<cmplx> places;
    world.bullets().for_each([&](const Record& record, cmplx pos, cmplx /*vel*/) {
        places.push_back(pos);
        CHECK(to_string(world.bullets().site(record)) == "a.xml:2");
    });
    CHECK(places == std::vector<cmplx>{{252, 140}, {250, 140}});
}

TEST_CASE("bullets know their files after the scripts are gone") {
    const std::string text = file_of(shot("0", "0"));
    World world([&](Context ctx) -> Task {
        for (int i = 0; i < 9; ++i) {
            const bulletml::Script script = bulletml::parse(text, std::to_string(i) + ".xml");
            co_await script(ctx);
        }
    });
    run_to(world, 20);
    REQUIRE(world.counts().live == 9);
    world.bullets().for_each([&](const Record& record, cmplx /*pos*/, cmplx /*vel*/) {
        CHECK(world.bullets().site(record).file == std::to_string(record.id) + ".xml");
    });
}

TEST_CASE("rank follows the difficulty, and rand the seed, unless they are set") {
    CHECK(speed_fired("$rank", {.difficulty = Difficulty::easy}) == 0.25);
    CHECK(speed_fired("$rank", {}) == 0.5);
    CHECK(speed_fired("$rank", {.difficulty = Difficulty::lunatic}) == 1);
    CHECK(speed_fired("$rank", {.params = {{"rank", 0.125}}}) == 0.125);
    CHECK(speed_fired("1+$rand", {.params = {{"rand", 0}}}) == 1);
    CHECK(speed_fired("$rand", {.seed = 1}) == speed_fired("$rand", {.seed = 1}));
    CHECK(speed_fired("$rand", {.seed = 1}) != speed_fired("$rand", {.seed = 2}));
    CHECK(World(bulletml::parse("<bulletml/>"), {.params = {{"rank", 1}, {"rand", 1}}}).params().all_known());
}

TEST_CASE("a script returns after its last wait, so a loop keeps its rhythm") {
    const auto [commands, period] = GENERATE(std::pair(shot("0", "0") + pause(10), 10), std::pair(shot("0", "0"), 1),
                                             std::pair(shot("0", "0", pause(500)) + "<vanish/>" + pause(10), 1));
    const bulletml::Script script = bulletml::parse(file_of(commands));
    World world([&](Context ctx) -> Task {
        for (;;) co_await script(ctx);
    });
    run_to(world, 100);
    CHECK(static_cast<int>(world.counts().fired) == 100 / period + 1);
    CHECK(world.pool(PoolKind::actors).size() <= 3);
}

TEST_CASE("cancelling a script stops its emitter, and its bullets keep to their actions") {
    const bulletml::Script script =
        bulletml::parse(file_of(repeat("99", shot("180", "1", pause(30) + "<vanish/>") + pause(10))));
    World world([&](Context ctx) -> Task { co_await ctx.at_most(20, script); });
    run_to(world, 30);
    CHECK(world.finished());
    CHECK(world.counts().live == 2);
    run_to(world, 41);
    CHECK(world.counts().fired == 2);
    CHECK(world.counts().live == 0);
    CHECK(world.pool(PoolKind::actors).size() == 1);
}

TEST_CASE("a script fires from its context's emitter, and its vanish does not remove that") {
    const bulletml::Script script = bulletml::parse(file_of(pause(10) + shot("0", "0") + "<vanish/>"));
    Actor boss;
    World world([&](Context ctx) -> Task {
        boss = ctx.actor({.type = actors::boss_a, .pos = cmplx(100, 100), .move = move_linear(2)});
        co_await script(ctx.from(boss));
    });
    run_to(world, 20);
    CHECK(oldest(world).pos() == cmplx(120, 100));
    CHECK(boss.alive());
}

TEST_CASE("a pattern can dress, group and remove a script's bullets") {
    const std::string seed = element("bullet", element("action", pause(5) + shot("0", "1")), "label='seed'");
    const bulletml::Script script = bulletml::parse(file_of(element("fire", seed) + shot("0", "$rank")));
    const auto dress = [](std::string_view label, bulletml::Look stock) {
        return label == "seed" ? bulletml::Look{bullets::star, stock.color} : stock;
    };
    World world([&](Context ctx) { return script(ctx, {.rank = 3, .group = ctx.group("all"), .dress = dress}); });
    const Group all = world.context().group("all");
    CHECK(all.count() == 2);
    all.of(bullets::star).kill();
    run_to(world, 10);
    CHECK(world.counts().fired == 2);
    CHECK(oldest(world).speed() == 3);
}

TEST_CASE("a bullet off the field stays while its script may bring it back, for ten seconds at most") {
    World world(bulletml::parse(file_of(shot("0", "5", pause(60) + turn_to("180")) + shot("0", "5", turn_to("10")) +
                                        shot("0", "5", pause(9999) + turn_to("180")))));
    run_to(world, 130);
    CHECK(world.counts().live == 2);
    CHECK(oldest(world).pos() == cmplx(240, 140 - 5 * 61 + 5 * 69));
    run_to(world, 640);
    CHECK(world.counts().live == 0);
}

TEST_CASE("a bullet that has stopped still faces the way that it went") {
    const std::string stop = "<changeSpeed><speed>0</speed><term>7</term></changeSpeed>";
    World world(bulletml::parse(file_of(shot("33", "1.1", stop))));
    const cmplx way = oldest(world).dir();
    for (; world.frame() < 12; world.step()) CHECK(distance(oldest(world).dir(), way) < 1e-12);
    CHECK(oldest(world).vel() == 0);
}

TEST_CASE("headings and bearings agree with the C library") {
    Rng rng(7);
    double worst_heading = 0, worst_bearing = 0;
    for (int i = 0; i < 20'000; ++i) {
        const double direction = rng.range(-1, 1) * (i % 2 == 0 ? 360 : 1e12);
        const long double radians = std::fmod(direction, 360) * std::numbers::pi_v<long double> / 180;
        const cmplx expected(static_cast<double>(std::sin(radians)), static_cast<double>(-std::cos(radians)));
        worst_heading = std::max(worst_heading, distance(bulletml::heading(direction), expected));
        const double error = std::remainder(bulletml::bearing(0, expected) - std::fmod(direction, 360), 360);
        worst_bearing = std::max(worst_bearing, std::abs(error));
    }
    CHECK(worst_heading < 2e-15);
    CHECK(worst_bearing < 2e-13);
    CHECK(bulletml::heading(270) == -1);
    CHECK(bulletml::bearing(0, {-3, 3}) == 225);
    CHECK(bulletml::bearing(5, 5) == 180);
}

TEST_CASE("a script fires, aims and is culled on the world's own field") {
    const std::string aimed = element("fire", element("speed", "10") + "<bullet/>");
    World world(bulletml::parse(file_of(aimed)), {.field = {1280, 2000}});
    CHECK(oldest(world).pos() == cmplx(640, 500));
    run_to(world, 144);
    CHECK_THAT(oldest(world).pos(), IsNear({640, 1940}));
    CHECK(world.counts().hits > 0);
    run_to(world, 180);
    CHECK(world.counts().live == 0);
}
