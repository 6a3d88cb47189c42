// What each behaviour costs, as a multiple of a straight bullet in the same run, births and deaths included.

#include <benchmark/benchmark.h>
#include <malloc.h>

#include "scenes.hpp"

using namespace argand;
using namespace argand::bench;

namespace {

using Fire = void (*)(Context, cmplx dir);
constexpr int life = 200;

Task sleeper(Context /*ctx*/, Bullet /*self*/) { co_await frames(100000); }

Task ticker(Context /*ctx*/, Bullet /*self*/) {
    for (;;) co_await frames(1);
}

void straight(Context ctx, cmplx dir) { ctx.fire({.move = move_linear(1.5 * dir)}); }
void with_lifetime(Context ctx, cmplx dir) { ctx.fire({.move = move_linear(dir), .lifetime = life}); }
void steps(Context ctx, cmplx dir) {
    ctx.fire({.move = move_linear(2 * dir),
              .steps = {then::speed(0, 40), then::wait(30), then::turn(60_deg), then::speed(1.5)}});
}
void looping_steps(Context ctx, cmplx dir) {
    ctx.fire({.move = move_linear(dir), .lifetime = life, .steps = {then::wait(20), then::turn(30_deg), then::loop()}});
}
void bouncing(Context ctx, cmplx dir) { ctx.fire({.move = move_linear(4 * dir), .edges = bounce(1, Side::all)}); }
void chasing(Context ctx, cmplx dir) {
    ctx.fire({.pos = field_centre + 50 * dir, .move = move_chase(ctx.player(), 0.7), .lifetime = life});
}
void homing(Context ctx, cmplx dir) { ctx.fire({.move = move_homing(dir, ctx.player(), 0.002), .lifetime = life}); }
void arriving(Context ctx, cmplx dir) {
    ctx.fire({.move = move_arrive(field_centre + 150 * dir, life), .lifetime = life});
}
void orbiting(Context ctx, cmplx dir) {
    ctx.fire({.pos = field_centre + 150 * dir, .move = move_orbit(ctx.emitter(), 0.01), .lifetime = life});
}
void caged(Context ctx, cmplx dir) {
    ctx.fire({.move = move_relative(ctx.emitter(), move_linear(dir), 0.01), .lifetime = life});
}
void caged_and_braking(Context ctx, cmplx dir) {
    ctx.fire({.move = move_relative(ctx.emitter(), move_dampen(2 * dir, 0.99), 0.01), .lifetime = life});
}
void caged_and_pulled(Context ctx, cmplx dir) {
    ctx.fire({.move = move_relative(ctx.emitter(), move_towards(150 * dir, 0.02), 0.01), .lifetime = life});
}
void on_a_path(Context ctx, cmplx dir) {
    ctx.fire({.move = move_path([dir](double t) { return dir * t; }), .lifetime = life});
}
void sleeping_task(Context ctx, cmplx dir) { ctx.fire({.move = move_linear(1.5 * dir), .task = sleeper}); }

World world_of(Fire fire, std::int64_t live) {
    const auto pattern = [=](Context ctx) -> Task {
        for (cmplx spin = 1;; spin *= cdir(0.0137)) {
            for (const cmplx dir : ring(static_cast<int>(live / life), spin)) fire(ctx, dir);
            co_await frames(1);
        }
    };
    return World(pattern, {.origin = field_centre, .threads = 1});
}

double cost(World& world) { return time_frames(world, 64) / 64 / static_cast<double>(world.counts().live); }

void behaviour(benchmark::State& state, Fire fire) {
    World base = world_of(straight, state.range(0)), world = world_of(fire, state.range(0)),
          twin = world_of(fire, state.range(0));
    time_frames(base, 500), time_frames(world, 500);
    std::vector<double> ratios, costs;
    while (state.KeepRunning()) {
        costs.push_back(cost(world));
        ratios.push_back(costs.back() / cost(base));
    }
    time_frames(twin, world.frame());
    if (twin.checksum() != world.checksum()) state.SkipWithError("the hashes differ");
    state.counters["ns_a_bullet"] = median(costs) * 1e9;
    state.counters["times_straight"] = median(ratios);
}

World world_with(BodyTask task, std::int64_t count) {
    const auto pattern = [=](Context ctx) -> Task {
        for (const cmplx dir : ring(static_cast<int>(count))) ctx.fire({.move = move_linear(dir / 1000), .task = task});
        co_return;
    };
    return World(pattern, {.threads = 1});
}

struct Bare {
    struct promise_type {
        Bare get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
        static std::suspend_always initial_suspend() { return {}; }
        static std::suspend_always final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() {}
    };
    std::coroutine_handle<> handle;
};

Bare bare_ticker(Body /*emitter*/, Bullet /*self*/) {
    for (;;) co_await std::suspend_always();
}

// A pool that is only flying, with no births or deaths.
void tasks(benchmark::State& state) {
    const auto count = static_cast<double>(state.range(0));
    const std::size_t before = mallinfo2().uordblks + mallinfo2().hblkhd;
    World ticking = world_with(ticker, state.range(0));
    state.counters["bytes_a_bullet"] = static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd - before) / count;
    World sleeping = world_with(sleeper, state.range(0)), plain = world_with(nullptr, state.range(0));
    std::vector<Bare> bare(static_cast<std::size_t>(count));
    for (Bare& coroutine : bare) coroutine = bare_ticker({}, {});
    const auto resume_all = [&] {
        for (int frame = 0; frame < 64; ++frame)
            for (const Bare& coroutine : bare) coroutine.handle.resume();
    };
    std::vector<double> resumes, ratios, sleeps;
    while (state.KeepRunning()) {
        const double flying = cost(plain);
        resumes.push_back(cost(ticking) - flying);
        ratios.push_back(resumes.back() / (seconds_for(resume_all) / 64 / count));
        sleeps.push_back(cost(sleeping) / flying);
    }
    for (const Bare& coroutine : bare) coroutine.handle.destroy();
    state.counters["ns_a_resume"] = median(resumes) * 1e9;
    state.counters["resume_times_bare"] = median(ratios);
    state.counters["asleep_times_straight"] = median(sleeps);
}

World curved_world(int count) {
    return World([=](Context ctx) -> Task {
        for (const cmplx dir : ring(count))
            ctx.curved_laser({.pos = field_centre, .move = move_dampen(2.3 * dir, cdir(0.02)), .nodes = 96});
        co_return;
    });
}

void curved_lasers(benchmark::State& state) {
    World base = world_of(straight, 100'000), world = curved_world(static_cast<int>(state.range(0)));
    time_frames(base, 500), time_frames(world, 500);
    std::vector<double> ratios;
    while (state.KeepRunning()) ratios.push_back(time_frames(world, 64) / 64 / (cost(base) * 100'000));
    state.counters["times_100000_straight"] = median(ratios);
}

auto writhing(cmplx dir) {
    return [=](double s, double t) { return dir * cmplx(400 * s, 30 * math::sin(12 * s - t / 20)); };
}

// It costs about as little as a moving shape can.
auto bowing(cmplx dir) {
    return [=](double s, double t) { return dir * cmplx(400 * s, s * (1 - s) * t / 10); };
}

// 200 shaped lasers of 100 points, beside their allowance: 1.5 times the bare calls, plus 200 curved lasers.
void shaped_lasers(benchmark::State& state, auto shape_towards) {
    constexpr int count = 200, points = 100, span = 64;
    std::vector<decltype(shape_towards(1))> shapes;
    for (const cmplx dir : ring(count)) shapes.push_back(shape_towards(dir));
    World curved = curved_world(count), shaped([&](Context ctx) -> Task {
        for (const auto& shape : shapes) ctx.laser({.pos = field_centre, .shape = shape, .live = forever});
        co_return;
    });
    const auto call_all = [&, frame = 100.0]() mutable {
        for (const double end = frame + span; frame < end; ++frame)
            for (const auto& shape : shapes)
                for (int i = 0; i < points; ++i) {
                    const cmplx place = shape(i / (points - 1.0), frame);
                    benchmark::DoNotOptimize(place.real()), benchmark::DoNotOptimize(place.imag());
                }
    };
    time_frames(curved, 500), time_frames(shaped, 100);
    std::vector<double> bare_times, curved_times, shaped_times;
    for (auto calls = call_all; state.KeepRunning();) {
        bare_times.push_back(seconds_for(std::ref(calls)));
        curved_times.push_back(time_frames(curved, span));
        shaped_times.push_back(time_frames(shaped, span));
    }
    state.counters["us_bare_calls"] = median(bare_times) * 1e6 / span;
    state.counters["us_curved"] = median(curved_times) * 1e6 / span;
    state.counters["us_shaped"] = median(shaped_times) * 1e6 / span;
    state.counters["share_of_allowance"] = median(shaped_times) / (1.5 * median(bare_times) + median(curved_times));
}

void query(benchmark::State& state) {
    World world = world_of(straight, state.range(0));
    time_frames(world, 500);
    std::vector<double> times;
    while (state.KeepRunning())
        times.push_back(seconds_for([&] { benchmark::DoNotOptimize(world.context().within({200, 400}, 40).count()); }));
    state.counters["ns_a_bullet"] = median(times) * 1e9 / static_cast<double>(world.counts().live);
}

void sizes(benchmark::internal::Benchmark* benchmark) { benchmark->Arg(10'000)->Arg(100'000)->Iterations(7); }

}  // namespace

BENCHMARK_CAPTURE(behaviour, lifetime, with_lifetime)->Apply(sizes);
BENCHMARK_CAPTURE(behaviour, steps, steps)->Apply(sizes);
BENCHMARK_CAPTURE(behaviour, looping_steps, looping_steps)->Apply(sizes);
BENCHMARK_CAPTURE(behaviour, bounce, bouncing)->Apply(sizes);
BENCHMARK_CAPTURE(behaviour, chase, chasing)->Apply(sizes);
BENCHMARK_CAPTURE(behaviour, homing, homing)->Apply(sizes);
BENCHMARK_CAPTURE(behaviour, arrive, arriving)->Apply(sizes);
BENCHMARK_CAPTURE(behaviour, orbit, orbiting)->Apply(sizes);
BENCHMARK_CAPTURE(behaviour, cage, caged)->Apply(sizes);
BENCHMARK_CAPTURE(behaviour, braking_cage, caged_and_braking)->Apply(sizes);
BENCHMARK_CAPTURE(behaviour, pulled_cage, caged_and_pulled)->Apply(sizes);
BENCHMARK_CAPTURE(behaviour, path, on_a_path)->Apply(sizes);
BENCHMARK_CAPTURE(behaviour, sleeping_task, sleeping_task)->Apply(sizes);
BENCHMARK(tasks)->Apply(sizes);
BENCHMARK(curved_lasers)->Arg(200)->Arg(2000)->Iterations(7);
BENCHMARK_CAPTURE(shaped_lasers, writhing, writhing)->Iterations(15);
BENCHMARK_CAPTURE(shaped_lasers, bowing, bowing)->Iterations(15);
BENCHMARK(query)->Apply(sizes);

BENCHMARK_MAIN();
