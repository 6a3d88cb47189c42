#include "stage.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// It runs through the player's start, from the emitter's.
cmplx plumb_line(double s, double /*t*/) { return 400 * s * I; }

const LaserState& only_laser(const Stage& stage) {
    REQUIRE(stage.world.lasers().all().size() == 1);
    return stage.world.lasers().all()[0];
}

Target post(Context ctx, cmplx pos) {
    const BulletType round = derive(actors::block, {.hitbox = Hitbox::circle(20)});
    return ctx.target({.type = round, .pos = pos}, Stops::lasers);
}

}  // namespace

TEST_CASE("a shaped laser lies along its shape at its age, from its warning on") {
    const auto wave = [](double s, double t) { return cmplx(300 * s, 20 * math::sin(9 * s - t / 7)); };
    Stage stage;
    stage.run(7);
    const Laser laser = stage.ctx.laser({.pos = {50, 60}, .shape = wave});
    for (const int age : {0, 30, 100}) {
        stage.run(age - laser.age());
        const auto& nodes = only_laser(stage).nodes;
        REQUIRE(nodes.size() == 100);
        for (const std::size_t i : {0UZ, 33UZ, 99UZ})
            CHECK(close(nodes[i].pos, cmplx(50, 60) + wave(static_cast<double>(i) / 99, age)));
        CHECK(close(laser.pos(0.123), cmplx(50, 60) + wave(0.123, age)));
        CHECK(laser.is_live() == (age == 100));
    }
}

TEST_CASE("a straight shape warns, hits, grazes and fades just as a beam does") {
    const int warning = GENERATE(0, 1, 9), live = GENERATE(0, 1, 12), fade = GENERATE(0, 4);
    Stage shaped({.player = {243, 500}}), beam({.player = {243, 500}});
    const Laser laser = shaped.ctx.laser({.shape = plumb_line, .warning = warning, .live = live, .fade = fade});
    const Laser model = beam.ctx.beam({.length = 400, .warning = warning, .live = live, .fade = fade});
    for (; model.alive(); shaped.run(1), beam.run(1)) {
        REQUIRE(only_laser(shaped).phase == only_laser(beam).phase);
        REQUIRE(only_laser(shaped).nodes[50].half_width == only_laser(beam).nodes[0].half_width);
    }
    CHECK_FALSE(laser.alive());
    CHECK(shaped.world.counts().hits == beam.world.counts().hits);
    CHECK(shaped.world.counts().grazes == beam.world.counts().grazes);
}

TEST_CASE("a shaped laser rides on its emitter, and fades when that dies") {
    Stage stage;
    const Actor boss = stage.ctx.actor({.move = move_linear(1), .lifetime = 30});
    const Laser laser = stage.ctx.from(boss).laser({.shape = plumb_line, .live = forever, .fade = 4});
    stage.run(10);
    CHECK(close(laser.pos(1), origin + 10 + 400 * I));
    stage.run(25);
    CHECK_FALSE(laser.alive());
}

TEST_CASE("a thin, fast shape cannot jump over the player") {
    const double start = GENERATE(range(0.0, 60.0, 7.3));
    const int points = GENERATE(2, 100);
    const LaserShape shapes[] = {
        [=](double s, double t) { return 400 * s * I + 60 * t - 200 - start; },                           // It slides,
        [=](double s, double t) { return 500 * s * cdir(degrees(start / 4 + 15 * t)); },                  // swings,
        [=](double s, double t) { return (start + 60 * t) * cdir(math::pi * (s + 0.01)) + 60 * I * s; },  // spreads,
        [=](double s, double t) { return (start + 60 * t + 3 * s) * I; },                                 // or darts.
    };
    for (const LaserShape& shape : std::span(shapes)) {
        if (points == 2 && &shape == &shapes[2]) continue;  // Two points make no arc.
        Stage stage;
        stage.ctx.laser({.shape = shape, .width = 1, .warning = 0, .points = points});
        stage.run(10);
        CAPTURE(&shape - shapes);
        CHECK(stage.world.counts().hits >= 1);
    }
}

TEST_CASE("a shaped laser sweeps nothing as its warning ends, or when its head jumps") {
    Stage stage;
    stage.ctx.laser({.shape = [](double s, double t) { return 400 * s * I + (t < 5 ? -50 : 50); }, .warning = 5});
    const Laser jumper = stage.ctx.laser({.pos = origin - 50, .shape = plumb_line, .warning = 0});
    stage.run(8);
    jumper.head().set_pos(origin + 50);
    stage.run(8);
    CHECK(close(jumper.pos(0), origin + 50));
    CHECK(stage.world.counts().hits + stage.world.counts().grazes == 0);
    jumper.head().set_move(move_linear(-100));
    stage.run(2);
    CHECK(stage.world.counts().hits == 1);
}

TEST_CASE("a taper narrows both ends alike") {
    Stage stage;
    stage.ctx.laser({.shape = plumb_line, .width = 20, .warning = 0, .points = 13, .taper = 0.25});
    stage.run(10);
    const auto& nodes = only_laser(stage).nodes;
    CHECK(nodes[0].half_width == Approx(10 * 7.0 / 16));
    CHECK(nodes[1].half_width == Approx(10 * 3.0 / 4));
    CHECK(nodes[3].half_width == 10);
    for (std::size_t i = 0; i < 13; ++i) CHECK(nodes[i].half_width == nodes[12 - i].half_width);
}

TEST_CASE("a shaped laser ends where its core touches a target, and grows back") {
    Stage stage;
    const Target shield = post(stage.ctx, {240, 400});
    stage.ctx.laser({.shape = plumb_line, .warning = 0, .live = forever});
    stage.run(10);
    CHECK(close(only_laser(stage).nodes.back().pos, cmplx(240, 400 - 20 - 6), 1e-6));
    CHECK(stage.world.counts().hits == 0);
    shield.kill();
    stage.run(1);
    CHECK(only_laser(stage).nodes.back().half_width == 8);
    CHECK(stage.world.counts().hits == 1);
}

TEST_CASE("a shape that swings past a target, slowly or in one frame, spares its shadow") {
    const double turn = degrees(GENERATE(1, 7, 40));
    Stage stage;
    post(stage.ctx, {240, 400});
    stage.ctx.laser({.shape = [=](double s, double t) { return 500 * s * cdir(30_deg + turn * t); }, .warning = 0});
    stage.run(static_cast<int>(130_deg / turn));
    CHECK(stage.world.counts().hits == 0);
}

TEST_CASE("a travelling shape runs into a target, and does not come out of it") {
    Stage stage;
    post(stage.ctx, {240, 400});
    const Laser laser =
        stage.ctx.laser({.shape = [](double s, double t) { return (5 * t + 50 * s) * I; }, .warning = 0});
    stage.run(45);
    CHECK(length_of_line(only_laser(stage).nodes) == Approx(400 - 26 - 140 - 5 * 45));
    stage.run(2);
    CHECK_FALSE(laser.alive());
}

TEST_CASE("an endless shape goes once it has been off the field for ten seconds") {
    const auto away = [](double s, double /*t*/) { return 1000 + s; };
    Stage stage;
    const Laser endless = stage.ctx.laser({.shape = away, .live = forever}),
                timed = stage.ctx.laser({.shape = away, .live = 2000}),
                seen = stage.ctx.laser({.shape = plumb_line, .live = forever});
    stage.run(599);
    CHECK(endless.alive());
    stage.run(1);
    CHECK((!endless.alive() && timed.alive() && seen.alive()));
}

TEST_CASE("a bad shape is a fault at its line, with the place and the time") {
    Stage stage;
    const auto refusal = [&](const ShapedLaser& laser) { return error_of([&] { stage.ctx.laser(laser); }); };
    CHECK(says(refusal({}), "the laser has no shape"));
    CHECK(says(refusal({.shape = [](double s, double) { return 1 / s; }}), "not finite (inf, 0) at s = 0, t = 0"));
    CHECK(says(refusal({.shape = [](double s, double) { return 1e300 * s; }}), "more than a billion units away"));
    CHECK(says(refusal({.shape = plumb_line, .width = -1}), "the laser's width"));
    CHECK(says(refusal({.shape = plumb_line, .live = -1}), "the laser's live time"));
    CHECK(says(refusal({.shape = plumb_line, .points = 1}), "the laser's points must be from 2 to 1024, not 1"));
    CHECK(says(refusal({.shape = plumb_line, .taper = 0.6}), "the laser's taper"));
    CHECK(says(refusal({.shape = plumb_line, .graze_interval = -1}), "the laser's graze interval"));
    CHECK(stage.ctx.lasers().empty());

    const int node = GENERATE(0, 1, 2, 3, 4);
    const auto holed = [=](double s, double t) { return t == 3 && 4 * s == node ? std::nan("") : s; };
    const int line = __LINE__ + 1;
    const Laser laser = stage.ctx.laser({.shape = holed, .points = 5});
    CHECK(stage.world.has_paths());
    CHECK(says(error_of([&] { laser.set_dir(1); }), "turn a shape by"));
    CHECK(says(error_of([&] { stage.run(5); }),
               "shaped_laser_test.cpp:" + std::to_string(line) + ": frame 3: the laser's shape is not finite"));
}

TEST_CASE("a shape may read a body, but not fire a laser") {
    Stage stage;
    const Context ctx = stage.ctx;
    const Actor kite = ctx.actor({.move = move_linear(2)});
    const Laser string = ctx.laser({.pos = 0, .shape = [=](double s, double) { return s * kite.pos(); }});
    stage.run(5);
    CHECK(close(only_laser(stage).nodes.back().pos, origin + 10));
    string.kill();
    ctx.laser({.shape = [=](double s, double t) { return t > 0 ? ctx.beam({}).pos(s) : s; }});
    CHECK(says(error_of([&] { stage.run(1); }), "must only give a place"));
}

TEST_CASE("a shape that is tied to a bullet fades where it lies when a clear takes both") {
    Stage stage;
    const Bullet end = stage.ctx.fire({.pos = 100, .move = move_linear(I)});
    const Laser laser = stage.ctx.laser({.pos = 0, .shape = [=](double s, double) { return s * end.pos(); }});
    stage.run(60);
    stage.ctx.clear();
    stage.run(5);
    CHECK(close(laser.pos(0.5), 50 + 30i));
    stage.run(20);
    CHECK_FALSE(laser.alive());
}

TEST_CASE("a shape's tip is where a target cuts it, and its head's group is its own") {
    Stage stage;
    const Group group = stage.ctx.group();
    post(stage.ctx, origin + 200i);
    const Laser laser = stage.ctx.laser({.shape = plumb_line});
    laser.head().set_group(group);
    stage.run(1);
    CHECK(close(laser.pos(0.25), origin + 100i));
    CHECK(close(laser.pos(1), origin + (200 - 20 - 6) * I, 1e-6));
    CHECK((group.empty() && stage.ctx.lasers(group).count() == 1));
}
