// What the game costs beside its world and its drawing: synthesising the busiest theme, and laying out the HUD.

#include <benchmark/benchmark.h>

#include "app/replay/patterns.hpp"
#include "argand/audio/mixer.hpp"
#include "player/hud/session_view.hpp"

using namespace argand;
using namespace argand::app;

namespace {

void synthesise(benchmark::State& state) {
    audio::Mixer mixer;
    mixer.play(audio::arrange(*find_asset<MusicAsset>(Theme::eclipse)));
    std::vector<audio::Sample> sound(30 * audio::sample_rate);
    for ([[maybe_unused]] auto round : state) mixer.render(sound);
    state.counters["sound_seconds"] = {30, benchmark::Counter::kIsIterationInvariantRate};
}

void lay_out_hud(benchmark::State& state) {
    Session session({named_pattern("stage3")}, Start{.setup = {.params = {{"card", 2}}}});
    const Settings settings;
    SessionView spectacle(settings, {});
    for (; session.frame() < 120; spectacle.observe(session)) session.play({});
    for ([[maybe_unused]] auto round : state) {
        Picture picture({1600, 1200}, 0.5);
        spectacle.draw(picture, session, Input());
        benchmark::DoNotOptimize(picture);
    }
}

}  // namespace

BENCHMARK(synthesise)->Unit(benchmark::kMillisecond);
BENCHMARK(lay_out_hud)->Unit(benchmark::kMicrosecond);
BENCHMARK_MAIN();
