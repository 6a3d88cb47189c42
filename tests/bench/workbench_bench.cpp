// The author's loop: a seek, a reload in the real window, and the memory that reloads leave behind.
#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include <fstream>
#include <thread>

#include "app/catalogue/catalogue.hpp"
#include "app/program.hpp"
#include "app/workbench/model.hpp"

using namespace argand;
using namespace std::chrono_literals;

namespace {

// From the request to the picture of the frame, the worst case: each seek goes back from the last frame by one.
void seek_in_a_minute_of_2000_bullets(benchmark::State& state) {
    const test::Sandbox box;
    box.write("seek.cpp", R"(#include <argand/pattern.hpp>
        using namespace argand;
        Task seek(Context ctx) {
            for (cmplx spin = 1;; spin *= cdir(7_deg)) {
                for (cmplx dir : ring(49, spin)) ctx.fire({.move = move_asymptotic_simple(2 * dir, 5)});
                co_await frames(3);
            }
        }
        ARGAND_PATTERN(seek);)");
    setenv("XDG_CACHE_HOME", (box / "cache").c_str(), 1);
    app::workbench::Model model(box / "seek.cpp", {.origin = {240, 280}}, 3600, test::window_program());
    const auto seek = [&](int frame) {
        model.frame = frame;
        for (model.update(); model.problem().empty() && (model.is_seeking() || model.is_summarizing()); model.update())
            model.wait(100ms);
    };
    seek(3600);
    for ([[maybe_unused]] const auto round : state) seek(model.frame - 1);
    if (model.picture().frame != model.frame) state.SkipWithError("the seek failed");
    state.counters["bullets"] = static_cast<double>(model.picture().live);
}

double resident_megabytes(pid_t process) {
    double size = 0, resident = 0;
    std::ifstream(fmt::format("/proc/{}/statm", process)) >> size >> resident;
    return resident * static_cast<double>(getpagesize()) / 1e6;
}

// From the save to the line that the workbench prints once frame 3,600 is on the screen.
void reload_to_frame_3600(benchmark::State& state) {
    test::Sandbox box;
    const test::VirtualDisplay display(box);
    const std::string source(app::shipped("fireworks").source);
    box.write("p.cpp", source);
    box.run({"argand", "run", "p.cpp"});
    const auto program = box.start({"argand", "view", "p.cpp", "--at", "3600"});
    int saves = 0;
    const auto save = [&](int patience) {
        const std::size_t before = program->err().size();
        box.write("p.cpp", fmt::format("{}// Save {}\n", source, ++saves));
        return test::eventually([&] { return program->err().find("frame=3600", before) != std::string::npos; },
                                patience);
    };
    while (!save(5) && saves < 20) continue;  // A save before the first picture is no reload.
    const double megabytes = resident_megabytes(program->id());
    for ([[maybe_unused]] const auto round : state)
        if (!save(60)) return state.SkipWithError("the reload failed");
    state.counters["MB_before"] = megabytes;
    state.counters["MB_after"] = resident_megabytes(program->id());
}

// The same in the template, for one of its files. Each save adds a line end, which every kind of file can bear.
void reload_a_game(benchmark::State& state, const std::string& file) {
    test::Sandbox box;
    const test::VirtualDisplay display(box);
    box.run({"argand", "new", "moon", "--game"});
    const auto program = box.start({"argand", "view", "moon", "--set", "card=1", "--at", "600"});
    const auto save = [&](int patience) {
        const std::size_t before = program->err().size();
        box.write(file, box.read(file) + '\n');
        return test::eventually([&] { return program->err().find("frame=600", before) != std::string::npos; },
                                patience);
    };
    for (int tries = 0; !save(5) && tries < 20; ++tries) continue;
    for ([[maybe_unused]] const auto round : state) {
        state.PauseTiming();
        std::this_thread::sleep_for(file.ends_with(".hpp") ? 10s
                                                           : 3s);  // For the optimised build that follows a draft.
        state.ResumeTiming();
        if (!save(60)) return state.SkipWithError("the reload failed");
    }
}

}  // namespace

#define RELOAD(name, file) \
    BENCHMARK_CAPTURE(reload_a_game, name, "moon/" file)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond)
RELOAD(picture, "art/shots.png");
RELOAD(shader, "art/pond.glsl");
RELOAD(sound, "sound/firefly.wav");
RELOAD(stage, "river.cpp");
RELOAD(header, "cast.hpp");
BENCHMARK(seek_in_a_minute_of_2000_bullets)->Iterations(100)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(reload_to_frame_3600)->Iterations(100)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_MAIN();
