// What drawing costs the CPU before the driver sees it. `argand profile` times the driver too.

#include <benchmark/benchmark.h>

#include <filesystem>
#include <fstream>

#include "argand/asset_files/png.hpp"
#include "argand/render/gl_window.hpp"
#include "argand/render/renderer.hpp"
#include "scenes.hpp"

using namespace argand;
using namespace argand::bench;

namespace {

constexpr int settling_frames = 500;

struct Viewer {
    render::Effects effects;
    render::Scene scene;

    void fill(const World& world) {
        effects.observe(world);
        scene.fill(world, effects);
    }
};

// Frames of the two take turns, so that a change in the machine's load falls on both alike.
void step_and_fill(benchmark::State& state, int threads) {
    const Volleys volleys{Mix::rings, static_cast<double>(state.range(0)) / 200};
    World world(pattern_of(volleys), {.threads = threads});
    PlainArray plain(volleys);
    Viewer viewer;
    const clockid_t clock = threads > 1 ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
    time_frames(world, settling_frames);
    time_frames(plain, settling_frames);
    std::vector<double> steps, fills, plain_steps;
    for ([[maybe_unused]] auto round : state) {
        for (int i = 0; i < 8; ++i) plain_steps.push_back(time_frames(plain, 1, clock));
        for (int i = 0; i < 8; ++i) {
            steps.push_back(time_frames(world, 1, clock));
            fills.push_back(seconds_for([&] { viewer.fill(world); }, clock));
        }
    }
    if (viewer.scene.threats.size() != world.bullets().size()) state.SkipWithError("bullets were left out");
    state.counters["fill_ns_a_bullet"] = 1e9 * median(fills) / static_cast<double>(world.bullets().size());
    state.counters["fill_over_plain"] = median(fills) / median(plain_steps);
    state.counters["step_and_fill_over_plain"] = (median(steps) + median(fills)) / median(plain_steps);
}

void fill_still(benchmark::State& state, void (*arrange)(Context)) {
    World world([=](Context ctx) -> Task { co_return arrange(ctx); });
    time_frames(world, 100);
    Viewer viewer;
    for ([[maybe_unused]] auto round : state) viewer.fill(world);
    state.counters["quads"] = static_cast<double>(viewer.scene.threats.size());
}

void curved_lasers(Context ctx) {
    for (cmplx dir : ring(200))
        ctx.curved_laser({.pos = field_centre, .move = move_dampen(2 * dir, cdir(2_deg)), .nodes = 96});
}

void crowd(Context ctx, int layers, bool frozen) {
    for (int i = 0; i < 10'000; ++i) {
        const Bullet bullet = ctx.fire({.type = bullets::rice, .move = move_linear(cdir(i)), .layer = i % layers});
        if (frozen) bullet.freeze();
    }
}

// 250 types of four frames each.
std::vector<BulletType> animated_types(const std::filesystem::path& file) {
    std::ofstream(file, std::ios::binary)
        << encode_png(Bitmap{512, 512, std::vector<std::uint8_t>(512 * 512 * 4, 255)});
    const Atlas cells = atlas(file.string(), 16, 16).pointing(-I);
    std::vector<BulletType> types;
    types.reserve(250);
    for (int i = 0; i < 250; ++i) types.push_back(derive(bullets::rice, {.sprite = cells.animation(4 * i, 4)}));
    return types;
}

struct Crowd {
    World world;
    Viewer viewer{};
    std::vector<double> times{};

    explicit Crowd(const std::vector<BulletType>& types)
        : world([&types](Context ctx) -> Task {
              for (std::size_t i = 0; i < 100'000; ++i)
                  ctx.fire({.type = types[i % types.size()],
                            .move = move_linear(0.01 * cdir(0.1 * static_cast<double>(i)))});
              co_return;
          }) {}

    void time_frame(render::Renderer& renderer) {
        world.step();
        times.push_back(seconds_for([&] {
            viewer.fill(world);
            renderer.upload(viewer.scene, 1);
        }));
    }
};

// All that the CPU does to show a frame, up to the draws: the fill and the upload.
void animated_crowd(benchmark::State& state) {
    const render::GlWindow window({.size = {16, 16}, .hidden = true});
    render::Renderer renderer;
    const std::filesystem::path file = std::filesystem::temp_directory_path() / "argand_bench_sheet.png";
    const std::vector<BulletType> stock_types{bullets::rice}, sheet_types = animated_types(file);
    Crowd stock(stock_types), animated(sheet_types);
    for ([[maybe_unused]] auto round : state) stock.time_frame(renderer), animated.time_frame(renderer);
    state.counters["first_frame_ms"] = 1e3 * animated.times.front();
    state.counters["stock_ms"] = 1e3 * median(stock.times);
    state.counters["animated_over_stock"] = median(animated.times) / median(stock.times);
    std::filesystem::remove(file);
}

}  // namespace

BENCHMARK_CAPTURE(step_and_fill, one_core, 1)->Arg(2'000)->Arg(10'000)->Arg(100'000)->Iterations(30);
BENCHMARK_CAPTURE(step_and_fill, one_core, 1)->Arg(1'000'000)->Iterations(4);
BENCHMARK_CAPTURE(step_and_fill, two_cores, 2)->Arg(100'000)->Iterations(30);
BENCHMARK_CAPTURE(step_and_fill, two_cores, 2)->Arg(1'000'000)->Iterations(4);
BENCHMARK_CAPTURE(fill_still, curved_lasers, curved_lasers);
BENCHMARK_CAPTURE(fill_still, one_layer, [](Context ctx) { crowd(ctx, 1, false); });
BENCHMARK_CAPTURE(fill_still, three_layers_in_turn, [](Context ctx) { crowd(ctx, 3, false); });
BENCHMARK_CAPTURE(fill_still, frozen, [](Context ctx) { crowd(ctx, 1, true); });
BENCHMARK(animated_crowd)->Iterations(200);
BENCHMARK_MAIN();
