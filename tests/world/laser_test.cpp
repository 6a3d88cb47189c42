#include "stage.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// By sampling the centre line: how far a point lies outside the laser, when each segment has `share` of its width.
double outside_by(const LaserState& laser, cmplx point, double share, bool evenly) {
    double min = 1e9;
    for (std::size_t i = 0; i < laser.nodes.size(); ++i) {
        const LaserNode &a = laser.nodes[i > 0 ? i - 1 : std::min<std::size_t>(1, laser.nodes.size() - 1)],
                        &b = laser.nodes[i];
        const int samples = 1 + static_cast<int>(distance(a.pos, b.pos) * 20);
        if (distance(point, b.pos) > distance(a.pos, b.pos) + 30) continue;
        for (int k = 0; k <= samples; ++k) {
            const double t = static_cast<double>(k) / samples;
            const double half = evenly ? lerp(a.half_width, b.half_width, t) : std::min(a.half_width, b.half_width);
            min = std::min(min, std::abs(point - lerp(a.pos, b.pos, t)) - share * half);
        }
    }
    return min;
}

// Puts the player near the laser on each frame, and compares the hits with the drawn shape.
int compare_hits(Stage& stage, int count) {
    Rng rng(10);
    int hits = 0;
    for (const auto lasers = [&] { return stage.world.lasers().all(); }; count-- > 0 && !lasers().empty();) {
        const auto& nodes = lasers()[0].nodes;
        const cmplx anywhere =
            nodes.size() == 2 ? lerp(nodes[0].pos, nodes[1].pos, rng.range(-0.1, 1.1)) : rng.pick(nodes).pos;
        const cmplx player = anywhere + rng.in_disc(10);
        stage.world.jump_player(player);
        stage.run(1);
        if (lasers().empty()) break;
        const bool hit = stage.world.hits_now() == 1;
        const double core = outside_by(lasers()[0], player, laser_core, false);
        if (hit) REQUIRE(outside_by(lasers()[0], player, 1, true) < 0);
        if (std::abs(core) > 0.05) REQUIRE(hit == (core < 0));
        hits += hit;
    }
    return hits;
}

}  // namespace

TEST_CASE("a beam warns, hits and fades") {
    Stage stage;
    const Laser beam = stage.ctx.beam({.warning = 10, .live = 20, .fade = 5});
    stage.run(9);
    CHECK(stage.world.counts().hits == 0);
    stage.run(25);
    CHECK(stage.world.counts().hits == 20);
    CHECK(stage.world.counts().grazes == 1);
    CHECK(beam.alive());
    stage.run(1);
    CHECK_FALSE(beam.alive());
    CHECK(stage.world.pool(PoolKind::actors).size() == 1);
    CHECK(says(error_of([&] { return beam.dir(); }), "a laser that is gone"));
}

TEST_CASE("a beam rides on its emitter, and fades when that dies") {
    Stage stage;
    const Actor boss = stage.ctx.actor({.move = move_linear(1), .lifetime = 30});
    const Laser beam = stage.ctx.from(boss).beam({.dir = 1, .warning = 0, .live = forever, .fade = 4, .turn = 9_deg});
    stage.run(10);
    CHECK(stage.world.lasers().all()[0].nodes[0].pos == origin + 10);
    CHECK(close(beam.dir(), I));
    stage.run(25);
    CHECK_FALSE(beam.alive());
}

TEST_CASE("a sweeping beam cannot jump over the player, but one that is pointed elsewhere can") {
    Stage stage;
    const Laser beam = stage.ctx.beam({.dir = cdir(55_deg), .width = 2, .warning = 0, .turn = 10_deg});
    stage.run(7);
    CHECK(stage.world.counts().hits == 1);
    beam.set_turn(0);
    beam.set_dir(1);
    stage.run(5);
    CHECK(stage.world.counts().hits == 1);
}

TEST_CASE("every hit of a beam or a loose laser lies inside the drawn shape, at fractional lengths too") {
    const double length = GENERATE(0.4, 17.3, 120.5);
    Stage beam, loose;
    beam.ctx.beam({.dir = cdir(0.7), .length = length, .width = 13, .warning = 0, .live = forever});
    loose.ctx.loose_laser({.move = move_linear(0.3 * cdir(0.7)), .length = length});
    CHECK(compare_hits(beam, 150) > 10);
    CHECK(compare_hits(loose, 150) > 5);
}

TEST_CASE("curved lasers of one, two and the most nodes agree with brute force, down to none") {
    const int nodes = GENERATE(1, 2, 40, CurvedLaser::max_nodes);
    Stage stage;
    const Laser laser = stage.ctx.curved_laser(
        {.move = move_dampen(0.6, cdir(0.005)), .nodes = nodes, .width = 24, .lifetime = nodes + 200});
    stage.run(nodes);
    CHECK(stage.world.lasers().all()[0].nodes.size() == static_cast<std::size_t>(nodes));
    CHECK(compare_hits(stage, 260) > 3);
    stage.run(nodes);
    CHECK_FALSE(laser.alive());
    CHECK(says(error_of([&] { stage.ctx.curved_laser({.nodes = 0}); }),
               "the laser's nodes must be from 1 to 1024, not 0"));
}

TEST_CASE("a loose laser grows from its muzzle, and goes when its tail has left") {
    Stage stage;
    const Laser laser = stage.ctx.loose_laser({.move = move_linear(4), .length = 50});
    const auto tail = [&] { return stage.world.lasers().all()[0].nodes.front().pos; };
    stage.run(10);
    CHECK(tail() == origin);
    stage.run(62);
    CHECK(close(tail(), origin + 288 - 50));
    stage.run(4);
    CHECK_FALSE(laser.alive());
}

TEST_CASE("a short, fast laser does not pass through the player") {
    for (int phase = 0; phase < 40; ++phase) {
        Stage stage;
        stage.ctx.loose_laser({.pos = origin + phase * I, .move = move_linear(40 * I), .length = 5, .width = 2});
        stage.run(12);
        REQUIRE(stage.world.counts().hits >= 1);
    }
}

TEST_CASE("a cancelled laser is harmless at once") {
    Stage stage;
    stage.ctx.beam({.warning = 0});
    stage.ctx.curved_laser({.pos = {240, 500}});
    stage.run(3);
    stage.ctx.clear();
    stage.run(20);
    CHECK(stage.world.counts().hits == 6);
    CHECK(stage.world.lasers().all().empty());
}

TEST_CASE("a bad laser names its field") {
    Stage stage;
    CHECK(says(error_of([&] { stage.ctx.beam({.width = 0}); }), "the laser's width"));
    CHECK(says(error_of([&] { stage.ctx.beam({.dir = 0}); }), "the beam's dir"));
    CHECK(says(error_of([&] { stage.ctx.beam({.warning = -1}); }), "the beam's warning"));
    CHECK(says(error_of([&] { stage.ctx.loose_laser({.edges = wrap()}); }), "not wrap"));
}

TEST_CASE("a beam hits on as many frames as it is live, with a warning or without") {
    const int warning = GENERATE(0, 1, 7), live = GENERATE(0, 1, 5);
    Stage stage;
    stage.ctx.beam({.warning = warning, .live = live, .fade = 0});
    stage.run(20);
    CHECK(stage.world.counts().hits == static_cast<std::uint64_t>(live));
}

TEST_CASE("a killed beam is drawn for as many frames as it fades") {
    const int fade = GENERATE(0, 1, 4);
    World world([fade](Context ctx) -> Task {
        const Laser beam = ctx.beam({.warning = 0, .fade = fade});
        co_await frames(3);
        beam.kill();
    });
    while (!world.lasers().all().empty()) world.step();
    CHECK(world.frame() == 3 + fade);
    CHECK(world.pool(PoolKind::actors).size() == 1);
}

TEST_CASE("a laser whose head jumps over the player hits nothing, and is parted there") {
    Stage stage;
    const Actor parent = stage.ctx.actor({.pos = {400, 400}, .move = move_linear(5 * I)});
    const Laser curved = stage.ctx.curved_laser({.pos = parent.pos(), .move = move_linear(5 * I)});
    const Laser loose = stage.ctx.loose_laser({.pos = parent.pos(), .move = move_linear(5 * I), .length = 400});
    stage.ctx.curved_laser({.pos = parent.pos(), .move = move_orbit(parent)});
    stage.run(20);
    for (const Actor actor : {curved.head(), loose.head(), parent}) actor.set_pos({80, 500});
    stage.run(5);
    for (const LaserState& laser : stage.world.lasers().all())
        CHECK(std::ranges::count(laser.nodes, true, &LaserNode::after_break) == 1);
    stage.run(120);
    CHECK(stage.world.counts().hits + stage.world.counts().grazes == 0);
}

TEST_CASE("a write to a laser's head acts on the laser, or is refused") {
    Stage stage;
    const Laser ribbon =
        stage.ctx.curved_laser({.pos = {240, 500}, .steps = {then::wait(5), then::color(colors::gold)}});
    const Laser beam = stage.ctx.beam({.warning = 0});
    const auto state = [&](std::size_t index) -> const LaserState& { return stage.world.lasers().all()[index]; };
    CHECK(ribbon.head().color() == colors::cyan);
    for (const Laser laser : {ribbon, beam}) laser.head().set_harmful(false), laser.head().set_color(colors::white);
    stage.run(3);
    CHECK(stage.world.counts().hits == 0);
    CHECK((state(0).color == colors::white && state(1).color == colors::white));
    CHECK(state(0).phase == LaserState::Phase::warning);

    for (const Laser laser : {ribbon, beam}) laser.head().set_harmful(true);
    stage.run(3);
    CHECK(stage.world.counts().hits == 6);
    CHECK(state(0).color == colors::gold);

    beam.head().set_scale(3), beam.head().set_scale(2), beam.head().set_facing(-1);
    stage.run(1);
    CHECK(close(state(1).nodes[0].half_width, 16));
    CHECK(beam.dir() == -1);
    CHECK(says(error_of([&] { ribbon.head().set_facing(1); }), "only a beam can be pointed"));
}

TEST_CASE("a fast curved laser of one node does not pass through the player") {
    Stage stage;
    stage.ctx.curved_laser({.move = move_linear(50 * I), .nodes = 1});
    stage.run(12);
    CHECK(stage.world.counts().hits == 1);
}

TEST_CASE("a beam whose head is frozen neither turns nor ages, and still hits") {
    Stage stage;
    const Laser beam = stage.ctx.beam({.warning = 2, .live = 5, .fade = 0, .turn = 0.001_deg});
    stage.run(3);
    beam.head().freeze();
    stage.run(50);
    CHECK(close(beam.dir(), I * cdir(0.001_deg)));
    beam.head().thaw();
    stage.run(10);
    CHECK(stage.world.counts().hits == 55);
}
