// Tracing and solving a minute of play. Each benchmark checks its own result.

#include <benchmark/benchmark.h>

#include "analysis/scenes.hpp"
#include "argand/analysis/dodge.hpp"
#include "argand/world/world.hpp"

using namespace argand;
using namespace argand::test;

namespace {

Scenario minute_of(Task (*storm)(Context, int), int bullets) {
    return {[=](Context ctx) { return storm(ctx, bullets); }, {.threads = 1}};
}

// The baseline for all the others: the simulation alone.
void simulate(benchmark::State& state) {
    const Scenario scenario = minute_of(blind_storm, static_cast<int>(state.range()));
    for ([[maybe_unused]] auto round : state) {
        World world(scenario.pattern, scenario.setup);
        while (world.frame() < scenario.frames) world.step();
        state.counters["bullets"] = static_cast<double>(world.counts().live);
    }
}

void trace_and_read_each_second(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        const Trace trace(minute_of(blind_storm, static_cast<int>(state.range())));
        for (int frame = 0; frame <= trace.last_frame(); frame += 60)
            state.counters["bullets"] = trace.at(frame).size();
    }
}

void trace_and_read_each_frame(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        double samples = 0;
        Trace(minute_of(blind_storm, static_cast<int>(state.range()))).each_frame([&](const Snapshot& snapshot) {
            samples += snapshot.size();
            return true;
        });
        state.counters["samples"] = samples;
    }
}

void decide(benchmark::State& state, const Scenario& scenario, Verdict verdict) {
    Dodge dodge;
    for ([[maybe_unused]] auto round : state) dodge = solve(scenario);
    if (dodge.verdict != verdict) state.SkipWithError("the verdict is wrong");
    state.counters["work"] = static_cast<double>(dodge.work);
    state.counters["clearance"] = dodge.clearance.distance;
    state.counters["bullets"] = static_cast<double>(Trace(scenario).totals().peak);
}

Task storm_then_wall(Context ctx, int count) {
    ctx.spawn(blind_storm, count);
    ctx.spawn(Wall{.frame = 3300});
    co_return;
}

Task storm_in_wind(Context ctx, int count) {
    for (ctx.spawn(blind_storm, count);; co_await frames(1)) ctx.player().push(2 * cdir(ctx.frame() * 1_deg));
}

Task storm_with_pull(Context ctx, int count) {
    for (ctx.spawn(blind_storm, count);; co_await frames(1)) ctx.player().push(-2 * ctx.aim());
}

}  // namespace

BENCHMARK(simulate)->Arg(1500)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK(trace_and_read_each_second)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK(trace_and_read_each_frame)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(decide, blind, minute_of(blind_storm, 1500), Verdict::dodgeable)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(decide, aimed, minute_of(aimed_storm, 1500), Verdict::dodgeable)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(decide, wind, minute_of(storm_in_wind, 1500), Verdict::dodgeable)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(decide, pulled, minute_of(storm_with_pull, 1500), Verdict::dodgeable)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(decide, sealed, minute_of(storm_then_wall, 1500), Verdict::impossible)->Unit(benchmark::kMillisecond);

BENCHMARK_MAIN();
