#include <vector>

#include "stage.hpp"

using namespace argand;
using namespace argand::test;

namespace {

using Log = std::vector<int>;

Task tick(Context ctx, Log* log, int period) {
    for (;;) {
        log->push_back(ctx.frame());
        co_await frames(period);
    }
}

Task nap(Context /*ctx*/, int duration) { co_await frames(duration); }

Task descend(Context ctx, int depth, int* reached) {
    if (depth > 0)
        co_await descend(ctx, depth - 1, reached);
    else
        co_await frames(1);
    ++*reached;
}

Task relay(Context ctx, int* count) {
    co_await frames(1);
    ++*count;
    ctx.spawn(relay, count);
}

Task fail_later(Context /*ctx*/) {
    co_await frames(3);
    throw std::logic_error("out of ideas");
}

Task spawn_for_ever(Context ctx) {
    ctx.spawn(spawn_for_ever);
    co_return;
}

Task wall(Context ctx) { co_return void(ctx.fire({})); }
Task fan(Context ctx, int count) {
    for (const cmplx dir : argand::fan(count, 5_deg)) ctx.fire({.move = move_linear(dir)});
    co_return;
}

struct CountsItsEnd {
    int* ends;
    ~CountsItsEnd() { ++*ends; }
};

}  // namespace

TEST_CASE("a task starts at once, and wakes on the frames that it asks for") {
    Stage stage;
    Log often, seldom;
    stage.ctx.spawn(tick, &often, 2);
    stage.ctx.spawn(tick, &seldom, 2048);
    CHECK(often == Log{0});
    stage.run(5000);
    CHECK(often.size() == 2501);
    CHECK(seldom == Log{0, 2048, 4096});
}

TEST_CASE("frames(0) does not pause, and a negative wait is a fault") {
    Stage stage;
    CHECK_FALSE(stage.ctx.spawn(nap, 0).alive());
    CHECK(says(error_of([&] { stage.ctx.spawn(nap, -1); }), "frames to wait must be 0 or more, not -1"));
}

TEST_CASE("tasks that are due together run in the order in which they began to wait") {
    Stage stage;
    Log order;
    const auto note = [&](Context, int name, int first, int second) -> Task {
        co_await frames(first);
        co_await frames(second);
        order.push_back(name);
    };
    stage.ctx.spawn(note, 1, 2, 1);
    stage.ctx.spawn(note, 2, 0, 3);
    stage.ctx.spawn(note, 3, 0, 3);
    stage.run(3);
    CHECK(order == Log{2, 3, 1});
}

TEST_CASE("spawn keeps a lambda's captures and its arguments alive") {
    Stage stage;
    std::string seen;
    {
        const std::string captured(100, 'a');
        stage.ctx.spawn(
            [&seen, captured](const Context& ctx, const std::string& passed, std::unique_ptr<int> moved) -> Task {
                co_await frames(2);
                seen = captured + passed + std::to_string(*moved + ctx.frame());
            },
            std::string(100, 'b'), std::make_unique<int>(5));
    }
    stage.run(2);
    CHECK(seen == std::string(100, 'a') + std::string(100, 'b') + "7");
}

TEST_CASE("a task may have the name of a formation") {
    Stage stage;
    stage.ctx.spawn(wall);
    stage.ctx.spawn(fan, 3);
    CHECK(stage.world.counts().fired == 4);
    CHECK(trace(wall).totals().fired == 1);
}

TEST_CASE("deep awaits and long family lines need no deep stack") {
    Stage stage;
    int reached = 0, relayed = 0;
    stage.ctx.spawn(descend, 100000, &reached);
    stage.ctx.spawn(descend, 100000, &reached).cancel();
    const TaskHandle line = stage.ctx.spawn(relay, &relayed);
    stage.run(100000);
    line.cancel();
    stage.run(2);
    CHECK(reached == 100001);
    CHECK(relayed == 100000);
}

TEST_CASE("a task lasts until its children have returned") {
    Stage stage;
    const TaskHandle parent = stage.ctx.spawn([](Context ctx) -> Task {
        ctx.spawn(nap, 10);
        co_return;
    });
    int finished_on = -1;
    stage.ctx.spawn([&](Context ctx) -> Task {
        co_await parent.finished();
        finished_on = ctx.frame();
    });
    stage.run(9);
    CHECK(parent.alive());
    stage.run(1);
    CHECK_FALSE(parent.alive());
    CHECK(finished_on == 10);
}

TEST_CASE("cancelling a task ends its children and their locals, but not their bullets") {
    Stage stage;
    Log log;
    int ends = 0;
    Bullet bullet;
    const TaskHandle parent = stage.ctx.spawn([&](Context ctx) -> Task {
        const CountsItsEnd local{&ends};
        bullet = ctx.fire({});
        ctx.spawn(tick, &log, 1);
        co_await nap(ctx, 100);
    });
    stage.run(2);
    parent.cancel();
    const TaskHandle successor = stage.ctx.spawn(nap, 5);
    parent.cancel();
    stage.run(2);
    CHECK(log == Log{0, 1, 2});
    CHECK(ends == 1);
    CHECK(bullet.alive());
    CHECK(successor.alive());
}

TEST_CASE("a task may cancel itself, its parent or a sibling") {
    const int victim = GENERATE(0, 1, 2);
    Stage stage;
    Log own, sibling;
    TaskHandle handles[3];
    handles[1] = stage.ctx.spawn([&](Context ctx) -> Task {
        handles[0] = ctx.spawn([&](Context child) -> Task {
            co_await frames(1);
            handles[victim].cancel();
            child.spawn(nap, 1);
            co_await tick(child, &own, 1);
        });
        handles[2] = ctx.spawn(tick, &sibling, 1);
        co_await frames(100);
    });
    stage.run(2);
    CHECK(own == (victim == 2 ? Log{1, 2} : Log{}));
    CHECK(sibling == (victim == 0 ? Log{0, 1, 2} : Log{0}));
    CHECK(handles[1].alive() == (victim != 1));
}

TEST_CASE("a task bound to a bullet never runs after it dies") {
    Stage stage;
    Log expired, culled, killed;
    stage.ctx.fire({.lifetime = 2}).spawn(tick, &expired, 1);
    stage.ctx.fire({.move = move_linear(-100 * I)}).spawn([&](Context ctx) -> Task {
        ctx.spawn(tick, &culled, 1);
        co_return;
    });
    stage.ctx.fire({}).spawn([&](Context ctx, Bullet self) -> Task {
        self.kill();
        co_await frames(1);
        killed.push_back(ctx.frame());
    });
    stage.run(5);
    CHECK(expired == Log{0, 1});
    CHECK(culled == Log{0, 1});
    CHECK(killed.empty());
}

TEST_CASE("a bound task outlives the task that fired, and fires from its bullet") {
    Stage stage;
    const TaskHandle firer = stage.ctx.spawn([](Context ctx) -> Task {
        ctx.fire({.move = move_linear(1), .task = [](Context own, Bullet) -> Task {
                      co_await frames(10);
                      own.fire({});
                  }});
        co_await frames(100);
    });
    firer.cancel();
    stage.run(10);
    CHECK(stage.ctx.within({250, 140}, 0).count() == 2);
}

TEST_CASE("tasks wait for events, conditions and deaths") {
    Stage stage;
    Log woke;
    const Event event = stage.ctx.event();
    const Bullet bullet = stage.ctx.fire({.move = move_linear(1), .lifetime = 20});
    const auto waiter = [&](Context ctx) -> Task {
        co_await event;
        woke.push_back(ctx.frame());
        co_await until([bullet] { return bullet.pos().real() >= 250; });
        woke.push_back(ctx.frame());
        co_await bullet.gone();
        co_await bullet.gone();
        woke.push_back(ctx.frame());
    };
    stage.ctx.spawn(waiter).cancel();
    stage.ctx.spawn(waiter);
    stage.ctx.spawn([&](Context) -> Task {
        co_await frames(4);
        event.signal();
    });
    stage.run(30);
    CHECK(woke == Log{4, 10, 20});
}

TEST_CASE("a race ends with its winner, and the loser does not run again") {
    Stage stage;
    Log loser, results;
    const auto ticker = [&](Context ctx) { return tick(ctx, &loser, 1); };
    const auto napper = [](Context ctx) { return nap(ctx, 2); };
    const auto instant = [](Context ctx) { return nap(ctx, 0); };
    stage.ctx.spawn([&](Context ctx) -> Task {
        const auto note = [&](bool won) { results.insert(results.end(), {int{won}, ctx.frame()}); };
        note(co_await ctx.race(ticker, napper));
        note(co_await ctx.race(instant, ticker));
        note(co_await ctx.at_most(10, nap, 3));
        note(co_await ctx.at_most(2, ticker));
    });
    stage.run(20);
    CHECK(results == Log{0, 2, 1, 2, 1, 5, 0, 7});
    CHECK(loser == Log{0, 1, 5, 6});
}

TEST_CASE("each task has its own stream of random numbers") {
    const auto draw = [](std::uint64_t seed, int draws_before) {
        std::vector<double> draws;
        const auto child = [&](Context ctx) -> Task {
            draws.push_back(ctx.rng().real());
            co_return;
        };
        const World world(
            [&](Context ctx) -> Task {
                for (int i = 0; i < draws_before; ++i) ctx.rng().real();
                ctx.spawn(child);
                ctx.spawn(child);
                co_return;
            },
            {.seed = seed});
        return draws;
    };
    CHECK(draw(1, 0) == draw(1, 7));
    CHECK(draw(1, 0) != draw(2, 0));
    CHECK(draw(1, 0)[0] != draw(1, 0)[1]);
}

TEST_CASE("an exception reaches the task that awaits, or else names the file, line and frame") {
    Stage stage;
    bool caught = false;
    stage.ctx.spawn([&](Context ctx) -> Task {
        try {
            co_await fail_later(ctx);
        } catch (const std::logic_error&) {
            caught = true;
        }
        ctx.spawn(fail_later);
    });
    const std::string message = error_of([&] { stage.run(10); });
    CHECK(caught);
    CHECK(says(message, "task_test.cpp:"));
    CHECK(says(message, ": frame 6: the task threw an exception after this line: out of ideas"));
    CHECK(says(error_of([&] { stage.run(1); }), "cannot go on"));
}

TEST_CASE("spawning without end is a fault, not a crash") {
    CHECK(says(error_of([] { const World world(spawn_for_ever); }), "frame 0: tasks spawn each other"));
}

TEST_CASE("a race ends by itself, wakes only those who await it, and remembers who won") {
    Stage stage;
    Log results, ticks;
    const auto tick = [&](Context ctx) -> Task {
        for (;; co_await frames(1)) ticks.push_back(ctx.frame());
    };
    const auto wait = [](Context /*ctx*/, int count) -> Task { co_await frames(count); };
    stage.ctx.spawn([&](Context ctx) -> Task {
        const Race timed_out = ctx.at_most(3, tick), in_time = ctx.at_most(50, wait, 5);
        const Race longer = ctx.at_most(10, wait, 99);
        ctx.spawn([&](Context child) -> Task {
            co_await in_time;
            results.push_back(child.frame());
        });
        co_await longer;
        results.push_back(ctx.frame());
        results.push_back(co_await timed_out);
        results.push_back(co_await in_time);
    });
    stage.run(20);
    CHECK(results == Log{5, 10, 0, 1});
    CHECK(ticks == Log{0, 1, 2});
}
