// Random lasers: the threats that the solver sees beside the real hits, and a shape's hits beside a model that looks at
// many moments of each frame.

#include <set>

#include "stage.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// It swings, writhes and drifts, at anything from a crawl to a whip's pace.
auto random_shape(Rng& rng) {
    const cmplx reach = rng.velocity(20, 300), drift = rng.in_disc(2);
    const double swing = 0.2 * rng.sreal() * rng.real(), sway = rng.range(0, 40), waves = rng.range(0, 20),
                 pace = rng.real() * rng.real();
    return
        [=](double s, double t) { return s * reach * cdir(swing * t) + sway * cdir(waves * s + pace * t) + drift * t; };
}

void fire_random_laser(Context ctx, Rng& rng) {
    const cmplx pos = rng.in_box({140, 180}, {340, 380});
    const Move move = move_dampen(rng.velocity(1, 6), cdir(0.05 * rng.sreal()));
    const int kind = rng.integer(0, 5), warning = rng.integer(0, 5);
    if (kind == 0) ctx.beam({.pos = pos, .dir = rng.dir(), .warning = warning, .live = 30, .turn = 0.1 * rng.sreal()});
    if (kind == 1) ctx.loose_laser({.pos = pos, .move = move, .lifetime = 30});
    if (kind == 2) ctx.curved_laser({.pos = pos, .move = move, .nodes = 20, .lifetime = 30});
    if (kind > 2)
        ctx.laser({.pos = pos,
                   .shape = random_shape(rng),
                   .warning = warning,
                   .live = 30,
                   .points = rng.integer(2, 40),
                   .taper = rng.pick({0.0, 0.3})});
}

void meddle(Context ctx, Laser laser, Rng& rng) {
    switch (rng.integer(0, 40)) {
        case 0: return laser.set_width(rng.range(0.1, 40));
        case 1: return laser.set_harmful(rng.chance(0.6));
        case 2: return laser.set_alpha(rng.range(0.3, 1));
        case 3: return laser.freeze();
        case 4:
        case 5: return laser.thaw();
        case 6: return laser.head().set_pos(rng.in_box({140, 180}, {340, 380}));
        case 7: return ctx.stop_time(rng.integer(0, 2));
        default: return;
    }
}

// The same on every run with one seed, wherever the player is.
Task laser_riot(Context ctx) {
    if (ctx.rng().chance(0.5)) ctx.target({.type = actors::block, .pos = {240, 280}}, Stops::lasers);
    for (;; co_await frames(1)) {
        if (ctx.lasers().count() < 5) fire_random_laser(ctx, ctx.rng());
        for (const Laser laser : ctx.lasers()) meddle(ctx, laser, ctx.rng());
    }
}

std::size_t lasers_within(const std::vector<Threat>& threats, cmplx from, cmplx to, double range) {
    std::set<std::uint64_t> ids;
    for (const Threat& threat : threats)
        if (gap(threat.sweep, from, to) < range) ids.insert(threat.id);
    return ids.size();
}

// The least distance between a player and a line whose nodes go straight from one place to the next.
double least_distance(const std::vector<cmplx>& before, const std::vector<cmplx>& after, cmplx from, cmplx to,
                      double first) {
    double least = 1e9;
    for (std::size_t i = 1; i < after.size(); ++i) {
        const double pace = std::max(distance(before[i - 1], after[i - 1]), distance(before[i], after[i])) + 8;
        for (double t = 1, away = 0; t >= first; t -= std::max(0.05, away - least) / pace) {
            const cmplx player = lerp(from, to, t);
            const cmplx a = lerp(before[i - 1], after[i - 1], t) - player, b = lerp(before[i], after[i], t) - player;
            away = std::abs(lerp(a, b, clamp(-dot(a, b - a) / std::norm(b - a), 0, 1)));
            least = std::min(least, away);
        }
    }
    return least;
}

}  // namespace

TEST_CASE("the threats that one player is shown are exactly what hits any other") {
    const Setup setup{.seed = GENERATE(seeds(12)), .player_spec = {.hit_radius = GENERATE(0.0, 3.0)}};
    World watched(laser_riot, setup), played(laser_riot, setup), near_sighted(laser_riot, setup);
    Rng rng(setup.seed);
    std::vector<Threat> all, near;
    std::size_t hits = 0;
    while (watched.frame() < 200) {
        const auto lasers = played.lasers().all();
        const cmplx start = lasers.empty() ? field_centre : rng.pick(rng.pick(lasers).nodes).pos + rng.in_disc(15);
        const Input input{.left = rng.chance(0.5), .down = rng.chance(0.5)};
        played.jump_player(start), near_sighted.jump_player(start);
        watched.step({}, &all), played.step(input), near_sighted.step(input, &near, 10);
        const cmplx end = played.player().pos;
        REQUIRE(played.hits_now() == lasers_within(all, start, end, 0));
        REQUIRE(lasers_within(near, start, end, 10) == lasers_within(all, start, end, 10));
        hits += played.hits_now();
    }
    CHECK(hits > 10);
    CHECK(played.counts().grazes == near_sighted.counts().grazes);
}

TEST_CASE("a shape hits all within its core as a frame ends, all near its line before that, and nothing undrawn") {
    Rng rng(GENERATE(seeds(25)));
    const auto shape = random_shape(rng);
    const double width = rng.range(2, 24);
    const int points = rng.pick({2, 5, 30});
    const auto line_at = [&](double t) {
        std::vector<cmplx> line;
        line.reserve(static_cast<std::size_t>(points));
        for (int i = 0; i < points; ++i) line.push_back(field_centre + shape(i / (points - 1.0), t));
        return line;
    };
    Stage stage;
    stage.ctx.laser({.pos = field_centre, .shape = shape, .width = width, .warning = 0, .points = points});
    stage.run(6);
    int hits = 0;
    for (int t = 7; t < 67; ++t) {
        const std::vector<cmplx> before = line_at(t - 1), after = line_at(t);
        const cmplx from =
            lerp(rng.pick(before), rng.pick(after), rng.chance(0.2) ? 0.5 : 0) + rng.in_disc(1.5 * width);
        stage.world.jump_player(from);
        stage.run(1, {.right = rng.chance(0.5), .up = rng.chance(0.5)});
        const cmplx to = stage.world.player().pos;
        const double during = least_distance(before, after, from, to, 0),
                     last = least_distance(before, after, from, to, 1);
        const bool hit = stage.world.hits_now() == 1;
        if (during > width / 2 + 0.05) REQUIRE_FALSE(hit);
        if (during < width / 4 || last < laser_core * width / 2) REQUIRE(hit);
        hits += hit;
    }
    CHECK((hits > 3 && hits < 60));
}
