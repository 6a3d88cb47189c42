#include <array>
#include <functional>

#include "argand/base/limits.hpp"
#include "stage.hpp"

using namespace argand;
using namespace argand::test;

namespace {

Task idle(Context /*ctx*/) { co_await frames(forever); }

Task hoard(Context /*ctx*/) {
    std::array<volatile char, 100'000> large;
    large[0] = 1;
    co_await frames(forever);
    large[1] = large[0];
}

// The message for a task that does something again and again. It waits a frame after each `burst`.
std::string runaway(const std::function<void(Context, int)>& deed, int burst = forever, const Setup& setup = {}) {
    return error_of([&] {
        const auto pattern = [&](Context ctx) -> Task {
            for (int i = 1;; ++i) {
                deed(ctx, i);
                if (i % burst == 0) co_await frames(1);
            }
        };
        for (World world(pattern, setup);;) world.step();
    });
}

std::string at_line(int line, int frame, const std::string& limit) {
    return "limits_test.cpp:" + std::to_string(line) + ": frame " + std::to_string(frame) + ": the limit of " + limit;
}

}  // namespace

TEST_CASE("a runaway is stopped at its limit, with its line") {
    const auto actor = [](Context ctx, int) { ctx.actor({}); };
    CHECK(says(runaway(actor), at_line(__LINE__ - 1, 0, "250000 live actors")));
    const auto sound = [](Context ctx, int) { ctx.sound(Sound::shot); };
    CHECK(says(runaway(sound), at_line(__LINE__ - 1, 0, "1000000 sounds on one frame")));
    const auto group = [](Context ctx, int i) { (void)ctx.group(std::to_string(i)); };
    CHECK(says(runaway(group), at_line(__LINE__ - 1, 0, "1000000 named groups")));
    const auto stack = [](Context ctx, int) { ctx.target({.type = actors::block}), ctx.fire({}); };
    CHECK(says(runaway(stack, 1000), at_line(__LINE__ - 1, 2, "1000 targets stacked")));
    const auto target = [](Context ctx, int) { ctx.target({.type = actors::block}); };
    CHECK(says(runaway(target, 1000), at_line(__LINE__ - 1, 10, "10000 live targets")));
    const auto beam = [](Context ctx, int) { ctx.beam({}); };
    CHECK(says(runaway(beam), at_line(__LINE__ - 1, 0, "65536 live lasers")));
    const auto ribbon = [](Context ctx, int) { ctx.curved_laser({.nodes = 1024}); };
    CHECK(says(runaway(ribbon, 500), "4000000 nodes in all lasers"));
}

TEST_CASE("runaway tasks are stopped by their number, their memory or their wakings") {
    const auto bound = [](Context ctx, int) { ctx.fire({.task = [](Context own, Bullet) { return idle(own); }}); };
    CHECK(says(runaway(bound, 500'000), at_line(__LINE__ - 1, 2, "1048576 live tasks")));
    CHECK(says(runaway([](Context ctx, int) { ctx.spawn(hoard); }), "400 MB for the variables of tasks"));

    const auto rally = [](Context /*ctx*/, Event mine, Event theirs) -> Task {
        for (;; co_await mine) theirs.signal();
    };
    Stage stage;
    const Event ping = stage.ctx.event(), pong = stage.ctx.event();
    stage.ctx.spawn(rally, ping, pong), stage.ctx.spawn(rally, pong, ping);
    CHECK(says(error_of([&] { stage.run(1); }), "10000000 wakings of tasks"));
}

TEST_CASE("the dead do not count towards a limit") {
    Stage stage;
    for (std::size_t i = 0; i <= limits::targets; ++i) stage.ctx.target({.type = actors::block}).kill();
    for (std::size_t i = 0; i <= limits::tasks; ++i) stage.ctx.spawn(idle).cancel();
    CHECK(stage.ctx.target({.type = actors::block}).alive());
}

TEST_CASE("a loop that fires with no co_await is not told to raise the bullet limit") {
    const Setup setup{.bullet_limit = 200'000};
    const auto fire = [](Context ctx, int) { ctx.fire({}); };
    CHECK(says(runaway(fire, forever, setup), "200000 live bullets is reached; look for a loop with no co_await"));
    CHECK(says(runaway(fire, 50'000, setup), "raise the bullet limit"));
    CHECK(says(runaway([](Context ctx, int) { ctx.fire({}).kill(); }, forever, setup), "new bullets on one frame"));
}
