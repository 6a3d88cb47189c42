// The pool beside the plain array. The two take turns, and each ratio is the median over the turns.

#include <benchmark/benchmark.h>
#include <malloc.h>

#include "argand/bullets/pool_store.hpp"
#include "scenes.hpp"

using namespace argand;
using namespace argand::bench;

namespace {

constexpr int warm_up = 450;

Volleys volleys_for(const benchmark::State& state, Mix mix = Mix::rings) {
    return {mix, static_cast<double>(state.range(0)) / 200};
}

int frames_a_turn(const benchmark::State& state) {
    return static_cast<int>(std::max<std::int64_t>(4'000'000 / state.range(0), 16));
}

std::size_t heap_bytes() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

// A world that is drawn is read on every frame, and so none of its rows doze.
struct Stepper {
    World& world;
    bool awake;

    void step() const {
        world.step();
        if (awake) store_of(world.bullets()).wake_all();
    }
};

void one_core(benchmark::State& state, Mix mix, bool awake = false) {
    World world(pattern_of(volleys_for(state, mix)), {.threads = 1});
    PlainArray plain(volleys_for(state, mix));
    const Stepper stepper{world, awake};
    time_frames(stepper, warm_up), time_frames(plain, warm_up);
    const int count = frames_a_turn(state);
    std::vector<double> ratios, times;
    while (state.KeepRunning()) {
        times.push_back(time_frames(stepper, count));
        ratios.push_back(time_frames(plain, count) / times.back());
    }
    if (world.counts().hits != plain.hits || world.counts().grazes != plain.grazes)
        state.SkipWithError("the two disagree");
    state.counters["live"] = static_cast<double>(world.counts().live);
    state.counters["ns_a_bullet"] = median(times) * 1e9 / count / static_cast<double>(world.counts().live);
    state.counters["times_plain"] = median(ratios);
}

void two_cores(benchmark::State& state) {
    World one(pattern_of(volleys_for(state)), {.threads = 1}), two(pattern_of(volleys_for(state)), {.threads = 2});
    time_frames(one, warm_up), time_frames(two, warm_up);
    const int count = frames_a_turn(state);
    std::vector<double> ratios;
    while (state.KeepRunning())
        ratios.push_back(time_frames(one, count, CLOCK_MONOTONIC) / time_frames(two, count, CLOCK_MONOTONIC));
    if (one.checksum() != two.checksum()) state.SkipWithError("the hashes differ");
    state.counters["times_one_core"] = median(ratios);
}

void memory(benchmark::State& state) {
    while (state.KeepRunning()) {
        const std::size_t before = heap_bytes();
        World world(pattern_of(volleys_for(state)), {.threads = 1});
        time_frames(world, 3 * warm_up);
        state.counters["bytes_a_bullet"] =
            static_cast<double>(heap_bytes() - before) / static_cast<double>(world.counts().peak);
    }
}

// From an empty pool, through its growth and squeezes, to a mass cancel. Each frame's time is its least over the runs.
void worst_frame(benchmark::State& state) {
    std::vector<double> times(2 * warm_up, 1), plain_times;
    double cancel = 1;
    while (state.KeepRunning()) {
        World world(pattern_of(volleys_for(state)), {.threads = 1});
        for (double& time : times) time = std::min(time, time_frames(world, 1));
        cancel = std::min(cancel, seconds_for([&] { world.context().clear(), world.step(); }));
    }
    PlainArray plain(volleys_for(state));
    time_frames(plain, warm_up);
    while (plain_times.size() < warm_up) plain_times.push_back(time_frames(plain, 1));
    state.counters["worst_in_plain_frames"] = std::ranges::max(times) / median(plain_times);
    state.counters["cancel_in_plain_frames"] = cancel / median(plain_times);
}

void sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(500)->Arg(2000)->Arg(10'000)->Arg(100'000)->Arg(1'000'000)->Iterations(15);
}

}  // namespace

BENCHMARK_CAPTURE(one_core, rings, Mix::rings)->Apply(sizes);
BENCHMARK_CAPTURE(one_core, interleaved, Mix::interleaved)->Apply(sizes);
BENCHMARK_CAPTURE(one_core, rain, Mix::rain)->Apply(sizes);
BENCHMARK_CAPTURE(one_core, awake, Mix::rings, true)->Apply(sizes);
BENCHMARK(two_cores)->Apply(sizes);
BENCHMARK(memory)->Arg(1'000'000)->Iterations(1);
BENCHMARK(worst_frame)->Arg(100'000)->Iterations(5);

BENCHMARK_MAIN();
