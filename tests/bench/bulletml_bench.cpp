// A frame of scripted bullets in the engine and in libBulletML, taking turns so that both meet the same machine.
// "ratio" is how many times faster the engine is; times and bytes are for one bullet.

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <malloc.h>

#include <ctime>
#include <filesystem>

#include "argand/platform/files.hpp"
#include "comparison.hpp"

namespace {

using namespace argand;

constexpr int frames_a_round = 20;

std::string turn(const char* type, const char* by, int term) {
    return fmt::format("<changeDirection><direction type='{}'>{}</direction><term>{}</term></changeDirection>", type,
                       by, term);
}

std::string pace(const char* to, int term) {
    return fmt::format("<changeSpeed><speed>{}</speed><term>{}</term></changeSpeed>", to, term);
}

std::string every(int frames, const std::string& commands) {
    return fmt::format("<repeat><times>999999</times><action>{}<wait>{}</wait></action></repeat>", commands, frames);
}

std::string ring_of(std::int64_t count, const std::string& action) {
    return fmt::format(
        "<bulletml><action label='top'><repeat><times>{0}</times><action><fire>"
        "<direction "
        "type='sequence'>360/{0}</direction><speed>0.2+$rand*0.1</speed><bullet><action>{1}</action></bullet>"
        "</fire></action></repeat></action></bulletml>",
        count, action);
}

double heap_bytes() { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); }

double seconds_of_round(auto& simulation) {
    const std::clock_t start = std::clock();
    for (int i = 0; i < frames_a_round; ++i) simulation.step();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

bool agree(const World& world, const test::ReferenceHost& host) {
    if (world.counts().live + 1 != host.objects().size()) return false;
    double gap = 0;
    auto theirs = host.objects().begin();
    world.bullets().for_each([&](const Record& /*record*/, cmplx pos, cmplx /*vel*/) {
        ++theirs;
        gap = std::max(gap, distance(pos, {theirs->x, theirs->y}));
    });
    return gap < 1e-6;
}

void bulletml_frame(benchmark::State& state, const std::string& action) {
    DraftFile file(std::filesystem::temp_directory_path() / "ring.xml");
    file.append(ring_of(state.range(0), action));
    const auto bullets = static_cast<double>(state.range(0));

    const double heap_at_start = heap_bytes();
    test::ReferenceHost::Setting setting{.rand = -1};
    World world = test::world_like_reference(file.path(), setting);
    seconds_of_round(world);
    const double heap_with_world = heap_bytes();
    test::ReferenceHost host(file.path(), setting);
    host.step();
    seconds_of_round(host);
    state.counters["bytes"] = (heap_with_world - heap_at_start) / bullets;
    state.counters["lib_bytes"] = (heap_bytes() - heap_with_world) / bullets;

    double ours = 1e9, theirs = 1e9;
    // The best round of each, since other work on the machine only ever adds time.
    for ([[maybe_unused]] const auto round : state) {
        ours = std::min(ours, seconds_of_round(world));
        theirs = std::min(theirs, seconds_of_round(host));
    }
    const double steps = bullets * frames_a_round;
    state.counters["ns"] = ours / steps * 1e9;
    state.counters["lib_ns"] = theirs / steps * 1e9;
    state.counters["ratio"] = theirs / ours;
    if (!agree(world, host)) state.SkipWithError("the engine and libBulletML disagree");
}

void sizes(benchmark::internal::Benchmark* each) {
    each->Arg(10'000)->Arg(100'000)->Iterations(3)->Unit(benchmark::kMillisecond);
}

const std::string sway = "<accel><horizontal>$rand-0.2</horizontal><term>10</term></accel>";

BENCHMARK_CAPTURE(bulletml_frame, waiting, "<wait>99999</wait><vanish/>")->Apply(sizes);
BENCHMARK_CAPTURE(bulletml_frame, turning, turn("sequence", "1+$rand", 99999))->Apply(sizes);
BENCHMARK_CAPTURE(bulletml_frame, every_10, every(10, turn("relative", "10+$rank*20", 10) + pace("0.5+$rand", 20)))
    ->Apply(sizes);
BENCHMARK_CAPTURE(bulletml_frame, every_10_aimed, every(10, turn("aim", "60", 20)))->Apply(sizes);
BENCHMARK_CAPTURE(bulletml_frame, every_10_accel, every(10, turn("relative", "20", 10) + sway))->Apply(sizes);
BENCHMARK_CAPTURE(bulletml_frame, every_1, every(1, turn("relative", "1+$rank*2", 1) + pace("0.5+$rand", 1)))
    ->Apply(sizes);
BENCHMARK_CAPTURE(bulletml_frame, every_1_plain, every(1, turn("sequence", "2", 1)))->Apply(sizes);
BENCHMARK_CAPTURE(bulletml_frame, every_1_aimed, every(1, turn("aim", "60", 20)))->Apply(sizes);

}  // namespace

BENCHMARK_MAIN();
