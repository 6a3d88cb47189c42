// What a bullet that fades, grows or is carried costs, as a multiple of a straight one: headless, and with the filling
// of a scene. Births and deaths are included.

#include <benchmark/benchmark.h>

#include "argand/render/scene.hpp"
#include "scenes.hpp"

using namespace argand;
using namespace argand::bench;

namespace {

constexpr int life = 200;

struct Change {
    Steps steps{};
    bool carried = false;
};

class Run {
public:
    Run(const Change& change, std::int64_t live, bool drawn)
        : world_(
              [=](Context ctx) -> Task {
                  for (cmplx spin = 1;; spin *= cdir(0.0137)) {
                      for (const cmplx dir : ring(static_cast<int>(live / life), spin))
                          change.steps.empty() ? ctx.fire({.move = move_linear(1.5 * dir)})
                                               : ctx.fire({.move = move_linear(1.5 * dir), .steps = change.steps});
                      if (change.carried) ctx.bullets().move_to([](Bullet own) { return own.pos() + own.vel() + 0.1; });
                      co_await frames(1);
                  }
              },
              {.origin = field_centre, .threads = 1}),
          drawn_(drawn) {
        time_frames(world_, 500);
    }

    void step() {
        world_.step();
        if (drawn_) effects_.observe(world_), scene_.fill(world_, effects_);
    }
    double cost() { return time_frames(*this, 32) / 32 / static_cast<double>(world_.counts().live); }

private:
    World world_;
    bool drawn_;
    render::Effects effects_;
    render::Scene scene_;
};

void changing(benchmark::State& state, const Change& change) {
    const bool drawn = state.range(1) != 0;
    Run base({}, state.range(0), drawn), run(change, state.range(0), drawn);
    std::vector<double> ratios, costs;
    while (state.KeepRunning()) {
        costs.push_back(run.cost());
        ratios.push_back(costs.back() / base.cost());
    }
    state.counters["ns_a_bullet"] = median(costs) * 1e9;
    state.counters["times_straight"] = median(ratios);
}

void cases(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgNames({"bullets", "drawn"})->ArgsProduct({{10'000, 100'000}, {0, 1}})->Iterations(9);
}

}  // namespace

BENCHMARK_CAPTURE(changing, fade, {{then::fade(0.5, life)}})->Apply(cases);
BENCHMARK_CAPTURE(changing, grow, {{then::grow(2, life)}})->Apply(cases);
BENCHMARK_CAPTURE(changing, both, {{then::meanwhile(then::fade(0.5, life)), then::grow(2, life)}})->Apply(cases);
BENCHMARK_CAPTURE(changing, pulse, {{then::fade(0.5, 30), then::fade(1, 30), then::loop()}})->Apply(cases);
BENCHMARK_CAPTURE(changing, move_to, {.carried = true})->Apply(cases);

BENCHMARK_MAIN();
