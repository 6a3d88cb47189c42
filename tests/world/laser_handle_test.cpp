// What can be done to a laser of any kind, alone or in bulk.

#include "stage.hpp"

using namespace argand;
using namespace argand::test;

namespace {

using Kind = LaserState::Kind;

struct Extras {
    GroupId group = GroupId::none;
    bool clearable = true;
    int graze_interval = 0;
};

// Each moves slowly. From its 60th frame to its 90th it runs through the player's start, at its full width of 16.
Laser creeping(Context ctx, Kind kind, Extras extras = {}) {
    const auto with_extras = [&](auto laser) {
        laser.group = extras.group, laser.clearable = extras.clearable, laser.graze_interval = extras.graze_interval;
        return laser;
    };
    const auto line = [](double s, double t) { return (400 * s + t / 10) * I; };
    const Place tail{240, 460};
    if (kind == Kind::beam) return ctx.beam(with_extras(Beam{.turn = 1e-7}));
    if (kind == Kind::shaped) return ctx.laser(with_extras(ShapedLaser{.shape = line}));
    if (kind == Kind::loose)
        return ctx.loose_laser(with_extras(LooseLaser{.pos = tail, .move = move_linear(I), .width = 16}));
    return ctx.curved_laser(with_extras(CurvedLaser{.pos = tail, .move = move_linear(I), .nodes = 90, .width = 16}));
}

auto each_kind() { return Catch::Generators::values({Kind::beam, Kind::loose, Kind::curved, Kind::shaped}); }

const LaserState& first_laser(const Stage& stage) { return stage.world.lasers().all().front(); }

std::vector<cmplx> line_of(const Stage& stage) {
    std::vector<cmplx> places;
    for (const LaserNode& node : first_laser(stage).nodes) places.push_back(node.pos);
    return places;
}

std::uint64_t hits_in(Stage& stage, int count) {
    const std::uint64_t before = stage.world.counts().hits;
    stage.run(count);
    return stage.world.counts().hits - before;
}

std::vector<std::uint64_t> laser_ids(const LaserSelection& lasers) {
    std::vector<std::uint64_t> ids;
    for (const Laser laser : lasers) ids.push_back(laser.id());
    return ids;
}

}  // namespace

TEST_CASE("a laser's width changes at once, along all of it") {
    Stage stage({.player = {250, 500}});
    const Laser laser = creeping(stage.ctx, GENERATE(each_kind()));
    CHECK(hits_in(stage, 65) == 0);
    laser.set_width(28);
    CHECK(laser.width() == 28);
    CHECK(first_laser(stage).nodes[first_laser(stage).nodes.size() / 2].half_width == 14);
    CHECK(hits_in(stage, 3) == 3);
    laser.set_width(26);  // Its core now reaches 9.75 of the 10 units to the player.
    CHECK(hits_in(stage, 3) == 0);
    laser.head().set_scale(2);
    CHECK((laser.width() == 26 && hits_in(stage, 3) == 3));
    CHECK(says(error_of([&] { laser.set_width(0); }), "the laser's width must be more than 0"));
}

TEST_CASE("a warning line stays thin when its laser is widened") {
    Stage stage;
    creeping(stage.ctx, GENERATE(Kind::beam, Kind::shaped)).set_width(60);
    CHECK(first_laser(stage).nodes.front().half_width == 0.75);
}

TEST_CASE("a laser's colour is the last that it or its head was given") {
    Stage stage;
    const Laser laser = creeping(stage.ctx, GENERATE(each_kind()));
    laser.head().set_color(colors::red);
    CHECK(laser.color() == colors::red);
    laser.set_color(colors::gold);
    CHECK(first_laser(stage).color == colors::gold);
    stage.run(1);
    laser.head().kill();
    CHECK(laser.color() == colors::gold);
    laser.set_color(colors::lime);
    stage.run(1);
    CHECK(laser.color() == colors::lime);
}

TEST_CASE("a harmless or faint laser neither hits nor grazes") {
    Stage stage;
    const Laser laser = creeping(stage.ctx, GENERATE(each_kind()));
    laser.set_harmful(false);
    CHECK(hits_in(stage, 60) + stage.world.counts().grazes == 0);
    laser.set_harmful(true), laser.set_alpha(0.49);
    CHECK((laser.harmful() && !laser.is_live()));
    CHECK(hits_in(stage, 3) + stage.world.counts().grazes == 0);
    laser.head().set_alpha(0.5);
    CHECK(laser.alpha() == 0.5);
    CHECK(hits_in(stage, 3) == 3);
    CHECK(says(error_of([&] { laser.set_alpha(2); }), "alpha"));
}

TEST_CASE("steps on its head fade a laser and make it grow") {
    Stage stage;
    const Laser laser = creeping(stage.ctx, GENERATE(each_kind()));
    stage.run(60);
    laser.head().set_steps({then::meanwhile(then::grow(2, 9)), then::fade(0, 9)});
    CHECK(hits_in(stage, 9) == 4);  // Its alpha is then 5/9.
    CHECK(first_laser(stage).width == Approx(32));
}

TEST_CASE("a frozen laser holds still and still hits, and then goes on as if nothing had happened") {
    const Kind kind = GENERATE(each_kind());
    const bool by_time_stop = GENERATE(false, true);
    const int when = GENERATE(0, 20, 70, 140);  // As it is fired, warns, hits, and fades or leaves.
    Stage stage({.cull = false}), model({.cull = false});
    const Laser laser = creeping(stage.ctx, kind), unfrozen = creeping(model.ctx, kind);
    stage.run(when), model.run(when);
    by_time_stop ? stage.ctx.stop_time(200) : laser.freeze();
    const std::uint64_t hits = hits_in(stage, 200);
    if (when <= 70) CHECK(hits == (when == 70 ? 200 : 0));
    CHECK(laser.age() == when);
    CHECK(laser.frozen() == !by_time_stop);
    laser.thaw();
    for (; unfrozen.alive() && model.world.frame() < 160; stage.run(1), model.run(1)) {
        REQUIRE(line_of(stage) == line_of(model));
        REQUIRE(first_laser(stage).phase == first_laser(model).phase);
        REQUIRE(first_laser(stage).opacity == first_laser(model).opacity);
    }
    CHECK(laser.alive() == unfrozen.alive());
}

TEST_CASE("a frozen laser that is killed fades where it is") {
    Stage stage;
    const Laser laser = creeping(stage.ctx, GENERATE(each_kind()));
    stage.run(70);
    const std::vector<cmplx> before = line_of(stage);
    GENERATE(false, true) ? stage.ctx.stop_time(100) : laser.freeze();
    laser.kill();
    CHECK(hits_in(stage, 5) == 0);
    CHECK(line_of(stage) == before);
    stage.run(10);
    CHECK_FALSE(laser.alive());
}

TEST_CASE("a frozen laser stays behind its emitter, and a frozen ribbon does not drain or get culled") {
    Stage stage;
    stage.ctx.emitter().set_move(move_linear(0.1));
    const Laser shaped = creeping(stage.ctx, Kind::shaped);
    const Laser ribbon = stage.ctx.curved_laser({.pos = -500, .move = move_linear(1), .lifetime = 10});
    stage.run(9);
    stage.ctx.lasers().freeze();
    ribbon.head().kill();
    stage.run(700);
    CHECK(close(shaped.pos(0), origin + 0.9 + 0.9 * I));
    CHECK(close(ribbon.pos(1) - ribbon.pos(0), 9));
}

TEST_CASE("a laser grazes once, or again at its interval") {
    const int interval = GENERATE(0, 1, 7);
    Stage stage({.player = {255, 500}});
    const Laser laser = creeping(stage.ctx, GENERATE(each_kind()), {.graze_interval = interval});
    laser.set_harmful(false);
    stage.run(60);
    laser.set_harmful(true);
    stage.run(22);
    CHECK(stage.world.counts().grazes == (interval == 0 ? 1U : interval == 1 ? 22U : 4U));
    laser.set_graze_interval(1);
    const std::uint64_t before = stage.world.counts().grazes;
    stage.run(3);
    CHECK(stage.world.counts().grazes == before + 3);
}

TEST_CASE("a laser that is not clearable outlasts a clear and a bomb, but not its phase") {
    const Kind kind = GENERATE(each_kind());
    Stage stage;
    for (int i = 0; i < 4; ++i) creeping(stage.ctx, kind, {.clearable = i % 2 == 0});
    Laser(stage.world, 2).set_clearable(false), Laser(stage.world, 3).set_clearable(true);
    stage.ctx.clear();
    stage.world.kill_lasers();
    CHECK(laser_ids(stage.ctx.lasers()) == std::vector<std::uint64_t>{1, 2});
    stage.run(60);
    CHECK(hits_in(stage, 1) == 2);
    stage.world.end_phase();
    CHECK(hits_in(stage, 20) == 0);
    CHECK(stage.world.lasers().all().empty());
}

TEST_CASE("lasers are selected by group and by the places of their centre lines") {
    using Ids = std::vector<std::uint64_t>;
    Stage stage;
    const Context ctx = stage.ctx;
    const Group bars = ctx.group("bars");
    const Laser top = ctx.beam({.pos = {0, 100}, .dir = 1, .group = bars});
    ctx.beam({.pos = {0, 200}, .dir = 1, .group = bars});
    const Laser hoop =
        ctx.laser({.pos = {240, 400}, .shape = [](double s, double) { return 80 * cdir(math::tau * s); }});
    CHECK(bars.empty());
    CHECK(laser_ids(ctx.lasers(bars)) == Ids{0, 1});
    CHECK(laser_ids(ctx.lasers().within({240, 400}, 79)).empty());
    CHECK(laser_ids(ctx.lasers().within({240, 400}, 200)) == Ids{1, 2});
    CHECK(laser_ids(ctx.lasers(bars).beyond({240, 400}, 200)) == Ids{0});
    CHECK(laser_ids(ctx.lasers().in_box({300, 250}, {290, 150})) == Ids{1});
    CHECK(laser_ids(ctx.lasers().in_box({-INFINITY, 201}, {INFINITY, INFINITY})) == Ids{2});
    CHECK((ctx.lasers().nearest({400, 140}) == top && ctx.lasers().nearest({240, 270}) == hoop));
    hoop.set_group(bars), top.set_group({});
    CHECK(laser_ids(ctx.lasers(bars)) == Ids{1, 2});
}

TEST_CASE("a selection does to each laser what its handle would") {
    Stage stage;
    const Group chosen = stage.ctx.group(), other = stage.ctx.group();
    const Laser spared = creeping(stage.ctx, Kind::beam), beam = creeping(stage.ctx, Kind::beam, {.group = chosen});
    const Laser ribbon = creeping(stage.ctx, Kind::curved, {.group = chosen});
    const LaserSelection lasers = stage.ctx.lasers(chosen);
    lasers.set_width(3), lasers.set_color(colors::red), lasers.set_alpha(0.75), lasers.set_harmful(false);
    lasers.set_dir(1), lasers.set_turn(0.5), lasers.set_graze_interval(4), lasers.set_clearable(false), lasers.freeze();
    for (const Laser laser : {beam, ribbon})
        CHECK((laser.width() == 3 && laser.color() == colors::red && laser.alpha() == 0.75 && !laser.harmful() &&
               laser.frozen()));
    const LaserState& state = stage.world.lasers().all()[1];
    CHECK((beam.dir() == 1 && state.turn == 0.5 && state.graze_interval == 4 && !state.clearable));
    CHECK((spared.width() == 16 && spared.harmful() && !spared.frozen()));
    lasers.thaw(), lasers.set_group(other);
    CHECK((!beam.frozen() && lasers.empty()));
    stage.ctx.lasers(other).kill();
    CHECK((stage.ctx.lasers().count() == 1 && beam.alive()));
}

TEST_CASE("a loop over lasers may kill, fire and wait") {
    Stage stage;
    for (int i = 0; i < 5; ++i) stage.ctx.beam({.fade = 0});
    std::vector<std::uint64_t> visited;
    for (const Laser laser : stage.ctx.lasers()) {
        visited.push_back(laser.id());
        laser.kill(), Laser(stage.world, 2).kill();
        stage.ctx.beam({});
        stage.run(1);
    }
    CHECK(visited == std::vector<std::uint64_t>{0, 1, 3, 4});
}

TEST_CASE("a write to a laser that is gone does nothing") {
    const Laser gone;
    gone.set_width(3), gone.set_color(colors::red), gone.set_alpha(1), gone.set_harmful(true), gone.freeze(),
        gone.thaw();
    CHECK(says(error_of([&] { return gone.width(); }), "a laser that is gone"));
}
