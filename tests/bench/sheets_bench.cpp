// Reading sheets, and asking again for what has been read. Each benchmark checks its own result.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>
#include <filesystem>
#include <string>
#include <thread>
#include <vector>

#include "argand/asset_files/png.hpp"
#include "argand/assets/atlas.hpp"
#include "argand/platform/files.hpp"

using namespace argand;

namespace {

std::string temporary(const std::string& name) { return std::filesystem::temp_directory_path() / ("argand-" + name); }

std::string atlas_text(int frames) {
    std::string text = R"({"meta": {"image": "argand-sheet.png"}, "frames": {)";
    for (int i = 0; i < frames; ++i)
        text += fmt::format(R"({}"f{}": {{"frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}, "duration": 50}})",
                            i > 0 ? "," : "", i, i % 56);
    return text + "}}";
}

std::string saved(const std::string& name, const std::string& text) {
    write_file(temporary("sheet.png"), encode_png({64, 64, std::vector<std::uint8_t>(64 * 64 * 4, 255)}));
    write_file(temporary(name), text);
    return temporary(name);
}

void read_changed_atlas(benchmark::State& state) {
    std::string text = atlas_text(static_cast<int>(state.range()));
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        const std::string file = saved("atlas.json", text += ' ');
        state.ResumeTiming();
        if (atlas(file)["f57"].cell.x != 1) state.SkipWithError("the frame is wrong");
    }
}

void ask_again_for_a_frame(benchmark::State& state) {
    const std::string file = saved("atlas.json", atlas_text(1024));
    std::this_thread::sleep_for(std::chrono::milliseconds(2100));  // A younger file is read each time.
    for ([[maybe_unused]] auto round : state)
        if (atlas(file)["f57"].cell.x != 1) state.SkipWithError("the frame is wrong");
}

void look_up_a_shot(benchmark::State& state) {
    const ShotData shots =
        shot_data(saved("shots.txt", R"(shot_image = "argand-sheet.png" ShotData{ id = 3 rect = (0, 0, 30, 30) })"));
    for ([[maybe_unused]] auto round : state)
        if (shots[3]->hitbox.radius != 7) state.SkipWithError("the hitbox is wrong");
}

BENCHMARK(read_changed_atlas)->Arg(1024)->Arg(65'536)->Unit(benchmark::kMillisecond);
BENCHMARK(ask_again_for_a_frame)->Iterations(20'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(look_up_a_shot);

}  // namespace

BENCHMARK_MAIN();
