#include <vector>

#include "random_mix.hpp"

using namespace argand;
using namespace argand::test;

namespace {

Task dripping(Context ctx, Bullet /*self*/, int period) {
    const auto drip = [=](Context own) -> Task {
        for (int left = 3; left > 0; --left) {
            co_await frames(period);
            own.fire({.move = move_linear(own.rng().dir()), .lifetime = 30});
        }
    };
    co_await ctx.spawn(drip).finished();
}

void fire_all_kinds(Context ctx, Rng rng) {
    const Actor hub = ctx.actor({.type = actors::unseen, .move = move_linear(0.5i)});
    ctx.fire({.move = move_orbit(hub)});
    for (int i = 0; i < 120; ++i) {
        const cmplx pos = rng.in_box(0, field_size);
        Shot shot = random_shot(rng, pos, rng.chance(0.2) ? random_follower(rng, hub) : random_move(rng));
        shot.lifetime = rng.integer(20, 200), shot.delay *= 5;
        if (!shot.spin) shot.steps = random_steps(rng, false);  // A type that begins to spin goes by the age.
        if (rng.chance(0.3)) shot.steps = {then::meanwhile(then::fade(0.1, 70)), then::grow(2, 50)};
        const Bullet bullet = ctx.fire(shot);
        if (i % 10 == 0) bullet.spawn(dripping, 1 + i / 5);
        if (i % 30 == 1) bullet.freeze();
    }
    for (int i = 0; i < 6; ++i) random_ribbon(ctx, rng, field_centre, random_move(rng));
    ctx.beam({.pos = origin, .warning = 20, .turn = 0.01});
    ctx.laser({.pos = origin, .shape = [](double s, double t) { return 200 * s * cdir(s + t / 30); }});
}

// All that shows, in an order that does not depend on which task fired first.
std::vector<std::array<double, 7>> picture_of(const World& world) {
    std::vector<std::array<double, 7>> picture;
    const Pool& pool = world.bullets();
    pool.for_each([&](const Record& record, cmplx pos, cmplx /*vel*/) {
        const cmplx facing = pool.facing(record);
        picture.push_back({pos.real(), pos.imag(), facing.real(), facing.imag(), pool.alpha(record), record.look.scale,
                           pool.harmful(record) ? 1.0 : 0.0});
    });
    for (const LaserState& laser : world.lasers().all())
        for (const LaserNode& node : laser.nodes)
            picture.push_back({node.pos.real(), node.pos.imag(), node.half_width});
    std::ranges::sort(picture);
    return picture;
}

}  // namespace

TEST_CASE("a time stop holds the picture, and the run then goes on as if it had not happened") {
    const std::uint64_t seed = GENERATE(seeds(6));
    Stage stopping, flowing;
    fire_all_kinds(stopping.ctx, Rng(seed)), fire_all_kinds(flowing.ctx, Rng(seed));
    Rng rng(seed);
    for (int frame = 1; frame <= 150; ++frame) {
        const int duration = frame == 2 ? 700 : rng.chance(0.1) ? rng.integer(1, 20) : 0;
        stopping.ctx.spawn([=](Context ctx) -> Task { co_await frames(1), ctx.stop_time(duration); });
        flowing.ctx.spawn([](Context) -> Task { co_return; });
        flowing.run(1);
        const auto expected = picture_of(flowing.world);
        for (int held = 0; held <= duration; ++held) {
            stopping.run(1);
            CAPTURE(seed, frame, held);
            REQUIRE(stopping.world.time_is_stopped() == (held < duration));
            if (held < 3 || held == duration) REQUIRE((picture_of(stopping.world) == expected));
        }
    }
}

TEST_CASE("what is fired while time is stopped waits too, and still hits; the emitter goes on") {
    Stage stage;
    stage.ctx.emitter().set_move(move_linear(1));
    stage.ctx.stop_time(10);
    stage.run(4);
    const cmplx player = stage.world.player().pos;
    const Bullet knife = stage.ctx.fire({.pos = player, .move = move_linear(50)});
    stage.run(6);
    CHECK((knife.pos() == player && stage.ctx.pos() == origin + 10));
    CHECK(stage.world.counts().hits == 6);
    stage.run(1);
    CHECK(knife.pos() == player + 50);
}

TEST_CASE("a thaw does not end a time stop, but a later call or the end of the phase does") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire({.move = move_linear(1)});
    stage.ctx.stop_time(forever);
    bullet.freeze();
    stage.run(5);
    bullet.thaw();
    bullet.set_dir(I);
    stage.run(5);
    stage.ctx.stop_time(0);
    stage.run(3);
    CHECK(close(bullet.pos(), origin + 3i));
    stage.ctx.stop_time(forever);
    stage.run(1);
    stage.world.end_phase();
    stage.run(1);
    CHECK_FALSE(stage.world.time_is_stopped());
    CHECK(says(error_of([&] { stage.ctx.stop_time(-1); }), "time_stop_test.cpp"));
}

TEST_CASE("a bullet's task that is woken while time is stopped runs when that ends") {
    Stage stage;
    const Event event = stage.ctx.event();
    const Bullet bullet = stage.ctx.fire({});
    bullet.spawn([=](Context ctx) -> Task { co_await event, ctx.emitter().set_value(ctx.frame()); });
    stage.ctx.stop_time(20);
    stage.run(5);
    event.signal();
    stage.run(30);
    CHECK(bullet.value() == 21);
}

TEST_CASE("a shape that is tied to a body catches up after a time stop without sweeping the way") {
    Stage stage;
    const cmplx player = stage.world.player().pos;
    const Actor end = stage.ctx.actor({.pos = player - 50 - 50i});
    const Laser laser =
        stage.ctx.laser({.pos = 0, .shape = [=](double s, double) { return end.pos() + 100 * s; }, .warning = 0});
    stage.run(5);
    stage.ctx.stop_time(20);
    end.set_move(move_arrive(player - 50 + 50i, 10));
    stage.run(25);
    CHECK((stage.world.counts().hits == 0 && close(laser.pos(0.5), player + 50i)));
}
