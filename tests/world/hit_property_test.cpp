// The engine's hits beside those of a model that looks at many moments of each frame, and shares no geometry with it.

#include <optional>
#include <vector>

#include "argand/bullets/pool_store.hpp"
#include "random_mix.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// The swept test may be out by the first; the model, between two of its moments, by the second.
constexpr double tolerance = 0.15, model_stride = 0.2;

struct Way {
    cmplx from, to;
    [[nodiscard]] cmplx at(double t) const { return from + (to - from) * t; }
};

// Negative inside the shape.
double signed_distance(const Hitbox& shape, cmplx pos, cmplx facing, cmplx point) {
    const cmplx local = (point - pos) * conj(facing) - shape.offset;
    const double x = std::abs(local.real()) - shape.half_size.real(),
                 y = std::abs(local.imag()) - shape.half_size.imag();
    return std::hypot(std::max(x, 0.0), std::max(y, 0.0)) + std::min(std::max(x, y), 0.0) - shape.radius;
}

// The least of a distance that changes by at most `pace` in a frame.
double least_during_frame(double pace, auto distance_at) {
    double min = distance_at(1.0);
    for (double t = 0; t < 1;) {
        const double now = distance_at(t);
        min = std::min(min, now);
        t += std::max(model_stride, std::min(now / 2, 3.0)) / (pace + 1);
    }
    return min;
}

struct Tally {
    int hits = 0;
    int near_misses = 0;

    void require_agreement(bool hit, double min) {
        CAPTURE(hit, min);
        if (hit ? min > tolerance + model_stride : min < -tolerance) FAIL("the engine and the model disagree");
        hits += hit, near_misses += !hit && min < 10;
    }
};

// A step in which each coordinate may bounce or wrap once.
struct Flight {
    cmplx from, step;
    bool turns_x, turns_y, wraps;
    double margin;
    cmplx field;

    [[nodiscard]] std::pair<double, double> along(double start, double speed, double size, bool turns, double t) const {
        const double at = start + speed * t, wall = speed > 0 ? size + margin : -margin;
        if (!turns || (at - wall) * speed <= 0 || (start - wall) * speed > 1e-6) return {at, speed};
        return wraps ? std::pair(at - std::copysign(size + 2 * margin, speed), speed)
                     : std::pair(2 * wall - at, -speed);
    }
    /// Its place and its velocity.
    [[nodiscard]] std::pair<cmplx, cmplx> at(double t) const {
        const auto [x, vx] = along(from.real(), step.real(), field.real(), turns_x, t);
        const auto [y, vy] = along(from.imag(), step.imag(), field.imag(), turns_y, t);
        return {{x, y}, {vx, vy}};
    }
};

// What the test knows of a bullet, from its shot and from the frame before.
struct Modelled {
    Bullet bullet;
    Shot shot;
    bool harmful = true;
    std::optional<cmplx> facing{};
    cmplx pos{}, vel{}, dir{};
    const TypeEntry* type = nullptr;
    double scale = 1;

    void look(const Pool& pool) {
        const Record& record = *pool.find(bullet.ref());
        pos = bullet.pos(), vel = bullet.vel(), dir = bullet.dir(), type = &store_of(pool).type(record),
        scale = record.look.scale;
    }

    // A follower chooses its step during the frame, so the model takes whichever flight ends where the bullet is.
    [[nodiscard]] std::optional<Flight> flight() const {
        const double margin = shot.edges.wraps ? *std::ranges::lower_bound(margins, type->sprite_reach * scale) : 0;
        const cmplx now = bullet.vel();
        for (const cmplx step : {vel, now, -now, conj(now), -conj(now)})
            for (int turns = 0; turns < (shot.edges.count > 0 ? 4 : 1); ++turns)
                if (const Flight flight{pos, step, turns % 2 != 0, turns / 2 != 0, shot.edges.wraps, margin,
                                        bullet.world().setup().field};
                    close(flight.at(1).first, bullet.pos(), 1e-7))
                    return flight;
        return std::nullopt;
    }

    [[nodiscard]] double least_distance(const Flight& flight, Way player) const {
        if (!harmful || type->type.key() == actors::unseen.key() || bullet.age() <= shot.delay) return HUGE_VAL;
        const Hitbox shape = type->hitbox.scaled(scale);
        const double spin = facing ? 0 : shot.spin.value_or(type->type->spin);
        const double pace = length(flight.step) + distance(player.from, player.to);
        if (!shot.edges.wraps && distance(pos, player.from) > pace + shape.reach() + 10) return HUGE_VAL;
        return least_during_frame(pace + std::abs(spin) * shape.reach(), [&](double t) {
            const auto [place, way] = flight.at(t);
            const cmplx base = facing.value_or(type->type->upright ? 1 : (way == 0 ? dir : way / std::abs(way)));
            return signed_distance(shape, place, base * std::polar(1.0, spin * (bullet.age() - 1 + t)), player.at(t));
        });
    }
};

// A rider that has been paused jumps to catch up with its parent, which the model does not follow.
bool rides(const Shot& shot) { return shot.move.special.kind == Move::Special::Kind::relative; }

void meddle(Modelled& own, Rng& rng, cmplx player) {
    if (rng.chance(0.03)) own.bullet.set_pos(player + rng.in_disc(80));
    if (rng.chance(0.01)) own.bullet.set_facing(*(own.facing = rng.dir()));
    if (rng.chance(0.01)) own.bullet.set_harmful(own.harmful = !own.harmful);
    if (rng.chance(0.01)) own.bullet.set_type(random_type(rng));
    if (rng.chance(0.02)) rng.chance(0.3) && !rides(own.shot) ? own.bullet.freeze() : own.bullet.thaw();
}

// Half of the runs have another field and another player.
Setup setup_for(std::uint64_t seed) {
    if (seed % 2 == 0) return {.cull = false};
    return {.field = seed % 4 == 1 ? cmplx(384, 448) : cmplx(1280, 720),
            .cull = false,
            .player_spec = {.speed = 8, .hit_radius = 3.5}};
}

// Takes a frame in which the player walks, is placed or jumps, and gives the way that it went.
Way step_with_any_player(World& world, Rng& rng) {
    const Setup& setup = world.setup();
    const auto bounded = [&](cmplx pos) { return within_player_bounds(pos, setup.player_spec, setup.field); };
    if (rng.chance(0.03)) world.jump_player(bounded(setup.field / 2 + rng.in_disc(500)));
    const cmplx from = world.player().pos;
    if (rng.chance(0.2)) world.place_player(bounded(from + rng.in_disc(20)));
    world.step(random_input(rng));
    return {from, world.player().pos};
}

double least_to_segment(const LaserNode& a, const LaserNode& b, Way player) {
    const double half = distance(a.pos, b.pos) / 2;
    const Hitbox core{half, laser_core * std::min(a.half_width, b.half_width), half};
    return least_during_frame(distance(player.from, player.to), [&](double t) {
        return signed_distance(core, a.pos, direction(a.pos, b.pos), player.at(t));
    });
}

}  // namespace

TEST_CASE("bullets of every kind hit when a finely stepped model says so, and never jump by themselves") {
    Tally tally;
    int unknown_flights = 0, flights = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Stage stage(setup_for(seed));
        const double radius = stage.world.setup().player_spec.hit_radius;
        Rng rng(seed);
        std::vector<Modelled> all;
        const Actor hub = stage.ctx.actor({.move = move_linear({7, 9}), .edges = bounce(forever, Side::all)});
        while (stage.world.frame() < 250) {
            const cmplx player = stage.world.player().pos, pos = player + rng.in_disc(90);
            Shot shot = random_shot(rng, pos, rng.chance(0.15) ? random_follower(rng, hub) : random_move(rng));
            shot.lifetime = 60;
            if (rides(shot)) shot.delay = 0;
            all.push_back({stage.ctx.fire(shot), shot});
            for (Modelled& own : all) meddle(own, rng, player);
            std::erase_if(all, [](const Modelled& own) { return !own.bullet.alive(); });
            for (Modelled& own : all) own.look(stage.world.bullets());

            const Way way = step_with_any_player(stage.world, rng);
            const std::span<const Ref> touching = stage.world.bullets().touching();
            for (const Modelled& own : all) {
                if (!own.bullet.alive()) continue;
                CAPTURE(seed, stage.world.frame(), own.bullet.id());
                std::optional<Flight> flight = own.flight();
                // A step that begins on this frame hides the velocity with which a follower came, as does an arrival.
                const bool hidden = own.shot.move.special.kind != Move::Special::Kind::none &&
                                    ((!flight && !own.shot.steps.empty()) || (own.bullet.vel() == 0 && own.vel != 0));
                ++flights, unknown_flights += hidden;
                if (hidden) continue;
                if (!flight) FAIL("it jumped from " << own.pos << " to " << own.bullet.pos());
                const bool hit = std::ranges::find(touching, own.bullet.ref()) != touching.end();
                if (flight) tally.require_agreement(hit, own.least_distance(*flight, way) - radius);
            }
        }
    }
    CHECK(tally.hits > 1000);
    CHECK(tally.near_misses > 1000);
    CHECK(unknown_flights * 100 < flights);
}

TEST_CASE("beams that turn, ride and jump hit when a finely stepped model says so") {
    Tally tally;
    Rng rng(1);
    for (int round = 0; round < 400; ++round) {
        Stage stage({.cull = false});
        const Actor owner = stage.ctx.actor({.pos = rng.in_box(0, field_size), .move = random_move(rng)});
        const Beam beam{.length = rng.pick({60.0, 800.0}),
                        .width = rng.range(1, 30),
                        .warning = rng.pick({0, 1, 4}),
                        .live = rng.integer(0, 20),
                        .fade = rng.pick({0, 3}),
                        .turn = rng.pick({0.0, 0.005, -0.2, 2.0})};
        const Laser laser = stage.ctx.from(owner).beam(beam);
        for (int frame = 1; frame < 30 && laser.alive(); ++frame) {
            if (rng.chance(0.1)) owner.set_pos(owner.pos() + rng.in_disc(rng.pick({3.0, 200.0})));
            if (rng.chance(0.1)) laser.set_dir(direction(owner.pos(), stage.world.player().pos) * rng.scatter(0.3));
            const cmplx root = owner.pos(), dir = laser.dir();
            const Way player = step_with_any_player(stage.world, rng);
            const int first = std::max(beam.warning, 1);
            double min = HUGE_VAL;
            if (frame >= first && frame < first + beam.live) {
                const bool sweeps = frame > beam.warning;
                const Way roots{sweeps ? root : owner.pos(), owner.pos()};
                const double turn = sweeps ? beam.turn : 0, half = beam.length / 2;
                const Hitbox core{half, laser_core * stage.world.lasers().all()[0].nodes[0].half_width, half};
                const double pace = std::abs(turn) * beam.length + distance(roots.from, roots.to) + 25;
                min = least_during_frame(pace, [&](double t) {
                    return signed_distance(core, roots.at(t), dir * std::polar(1.0, turn * t), player.at(t));
                });
            }
            CAPTURE(round, frame);
            tally.require_agreement(stage.world.hits_now() == 1, min);
        }
    }
    CHECK(tally.hits > 150);
    CHECK(tally.near_misses > 15);
}

TEST_CASE("flying lasers hit where they are drawn, and are drawn only where their heads have flown") {
    Tally tally;
    Rng rng(2);
    for (int round = 0; round < 150; ++round) {
        Stage stage({.cull = false});
        const cmplx muzzle = stage.world.player().pos + rng.in_disc(40);
        const Laser laser = random_ribbon(stage.ctx, rng, muzzle, random_move(rng));
        std::vector<Way> flown;
        for (int frame = 1; frame < 40; ++frame) {
            CAPTURE(round, frame);
            if (rng.chance(0.15)) laser.head().set_pos(stage.world.player().pos + rng.in_disc(60));
            const cmplx from = laser.head().pos();
            const Way player = step_with_any_player(stage.world, rng);
            flown.push_back({from, laser.head().pos()});
            const auto was_flown = [&](cmplx point) {
                return std::ranges::any_of(
                    flown, [&](Way way) { return nearest_squared(way.from - point, way.to - point) < 1e-9; });
            };

            const LaserState& state = stage.world.lasers().all()[0];
            double min = HUGE_VAL;
            state.for_each_piece([&](std::size_t first, std::size_t end) {
                for (std::size_t i = first; i < end; ++i) {
                    const LaserNode &a = state.nodes[i > first ? i - 1 : std::min(i + 1, end - 1)], &b = state.nodes[i];
                    if (!was_flown((a.pos + b.pos) / 2)) FAIL("it joins " << a.pos << " to " << b.pos);
                    min = std::min(min, least_to_segment(a, b, player));
                }
            });
            // One that is shorter than its step may also hit along that step.
            const bool hit = stage.world.hits_now() == 1;
            if (hit && state.nodes.size() <= 2)
                min = std::min(min,
                               least_to_segment({from, state.width / 2}, {flown.back().to, state.width / 2}, player));
            tally.require_agreement(hit, min);
        }
    }
    CHECK(tally.hits > 150);
    CHECK(tally.near_misses > 150);
}
