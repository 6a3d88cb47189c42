// The whole shmup, from its golden replays: verifying, seeking, and reading and writing the file.

#include <benchmark/benchmark.h>

#include "app/replay/patterns.hpp"
#include "argand/pattern.hpp"
#include "source_root.hpp"

using namespace argand;

namespace {

Replay golden(const std::string& name) {
    return read_replay(test::source_root() / "tests/golden" / (name + ".replay"));
}

void verify_game(benchmark::State& state, const char* name) {
    const Replay replay = golden(name);
    for ([[maybe_unused]] auto round : state) {
        Session session(app::demo().stages, replay);
        session.seek(replay.last_frame());
        if (session.divergence() || session.outcome() != Outcome::cleared) state.SkipWithError("the replay diverged");
    }
    state.counters["game_seconds"] = {replay.last_frame() / 60.0, benchmark::Counter::kIsIterationInvariantRate};
}

// The dearest seek: one frame back, at the end of the last stage.
void seek_back(benchmark::State& state) {
    Session session(app::demo().stages, golden("lunatic"));
    while (session.stage() < 3) session.advance();
    session.seek(session.frame() - 1);
    for ([[maybe_unused]] auto round : state) session.seek(session.frame() - 1);
    if (session.divergence()) state.SkipWithError("the replay diverged");
}

void write_and_read(benchmark::State& state) {
    const Replay replay = golden("lunatic");
    for ([[maybe_unused]] auto round : state)
        if (decode_replay(encode(replay)).commands != replay.commands) state.SkipWithError("the replay changed");
    state.counters["bytes"] = static_cast<double>(encode(replay).size());
}

// Full fire into a crowd of enemies that do not die, among bullets that hang still.
void shots_against_enemies(benchmark::State& state) {
    const auto crowd = [&](Context ctx) -> Task {
        for (int i = 0; i < state.range(0); ++i)
            game::enemy(ctx, {.pos = ctx.rng().in_box(0, {480, 300}), .health = 1'000'000'000});
        for (int i = 0; i < state.range(1); ++i) ctx.fire({.pos = ctx.rng().in_box(0, {480, 300})});
        co_return;
    };
    Session session({{{"crowd", 0}, crowd}}, Start{.state = game::to_state({.power = Stock::max_power})});
    for ([[maybe_unused]] auto round : state) session.play({.fire = true});
    if (session.outcome() != Outcome::playing) state.SkipWithError("the ship was lost");
}

}  // namespace

BENCHMARK_CAPTURE(verify_game, easy, "easy")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(verify_game, lunatic, "lunatic")->Unit(benchmark::kMillisecond);
BENCHMARK(seek_back)->Unit(benchmark::kMillisecond);
BENCHMARK(write_and_read)->Unit(benchmark::kMillisecond);
BENCHMARK(shots_against_enemies)->ArgsProduct({{1, 100, 1000}, {0, 100'000}})->Unit(benchmark::kMicrosecond);

BENCHMARK_MAIN();
