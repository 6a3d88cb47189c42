// The mistakes that are told on every run, and the correct code that looks like them.
#include "app/mistakes.hpp"

using namespace argand::test;

namespace {

// The compiler tells of those that are never reached. With `x` in it, only the run can.
const Rows likely_mistakes{
    {"(void)fan(5, 15);", "15_deg"},
    {"if (x < 0) (void)fan(5, 5);", "_deg"},
    {"(void)fan(5, ctx.param(\"spread\", 20, 1, 90));", "write 20_deg"},
    {"ctx.fire({.steps = {then::turn(90)}});", "_deg"},
    {"for (int side : {-1, 1}) (void)then::turn(side * 45, 10);", "write -45_deg"},
    {"(void)then::aim(-30);", "_deg"},
    {"(void)then::curve(2 * x);", "write 3_deg"},
    {"const double half = 180; (void)cdir(half);", "_deg"},
    {"(void)cdir(137.5);", "_deg"},
    {"(void)hsv(120);", "_deg"},
    {"(void)ctx.rng().scatter(10), (void)ctx.rng().spray(10, 1, 2);", "_deg"},
    {"ctx.fire({.spin = 5});", "_deg"},
    {"(void)derive(bullets::rice, {.spin = 4 * x});", "write 6_deg"},
    {"(void)move_orbit(ctx.emitter(), 2);", "_deg"},
    {"(void)move_relative(ctx.emitter(), {}, x);", "write 1.5_deg"},
    {"(void)move_homing(I, ctx.player(), 3);", "_deg"},
    {"ctx.beam({.turn = 1});", "write 1_deg"},
    {"ctx.beam({}).set_turn(-2);", "_deg"},
    {"ctx.screen().turn(180);", "_deg"},

    {"co_await frames(2.5);", "write int(x)"},
    {"for (;;) co_await frames(10 / x);", "cut off 6.66667, leaving 6"},
    {"if (x < 0) (void)ring(7.5);", "write int(x)"},
    {"(void)ring(5 * x);", "cut off 7.5, leaving 7"},
    {"(void)polygon(3, x), (void)star(4, x), (void)speeds(x, 1, 2);", "cut off 1.5"},
    {"(void)Formation(x, [](int i) { return i * I; });", "cut off 1.5"},
    {"(void)then::wait(x);", "cut off 1.5"},
    {"(void)then::speed(2, 0.5);", "fraction"},
    {"(void)bounce(x);", "cut off 1.5"},
    {"co_await ctx.at_most(3 * x, sub);", "cut off 4.5"},
    {"ctx.stop_time(x);", "cut off 1.5"},

    {"auto task = sub(ctx); for (;;) co_await frames(1);", "never run; write co_await"},
    {"(void)sub(ctx);", "never run; write co_await"},

    {"ctx.spawn([&](Context) -> Task { co_await frames(int(x)); });", "write [=]"},
    {"ctx.fire({}).spawn([&x](Context, Bullet) -> Task { co_await frames(int(x)); });", "write [=]"},
    {"const auto f = [&](Context) { return counted(ctx, 1); }; ctx.spawn_detached(f);", "write [=]"},
    {"ctx.spawn([](Context, auto get) -> Task { co_await frames(get()); }, [&] { return int(x); });", "write [=]"},
    {"ctx.at_most(9, [&](Context) -> Task { co_await frames(int(x)); });", "write [=]"},
};

const Rows look_alikes{
    {"for (;; co_await frames(1)) (void)cdir(ctx.frame() * 0.1), (void)hsv(ctx.frame()), (void)cdir(ctx.frame());"},
    {"for (;; co_await frames(1)) (void)then::turn(ctx.frame() * 0.5), (void)then::aim(ctx.frame() * 0.5);"},
    {"(void)fan(3, 2), (void)fan(5, 15_deg), (void)fan(200, 2.4), (void)fan(2, math::tau), (void)cdir(3);"},
    {"(void)then::turn(720_deg, 120), (void)then::turn(4 * math::pi), (void)cdir(5 * 3.14), (void)hsv(degrees(400));"},
    {"(void)move_homing(I, ctx.player(), math::pi), (void)move_orbit(0, 0.1), (void)then::curve(90_deg);"},
    {"ctx.fire({.spin = 0.5}), ctx.fire({.spin = std::nullopt}), ctx.fire({.spin = std::optional(10_deg)});"},
    {"co_await frames(2 * x); co_await frames(int(x)); co_await frames(std::round(x)); co_await frames(0.1 * 3 * 10);"},
    {"(void)ring(6.0), (void)ring(sizeof x), (void)then::wait(forever); co_await ctx.at_most(sizeof x, sub);"},
    {"Task later = sub(ctx); co_await frames(2); co_await later;"},
    {"Task later = sub(ctx); co_await frames(9999); co_await later;"},
    {"co_await ctx.at_most(2, [](Context c) -> Task { Task t = sub(c); co_await frames(9); co_await t; });"},
    {"ctx.fire({.lifetime = 2}).spawn([](Context c) -> Task { Task t = sub(c); co_await frames(9); co_await t; });"},
    {"std::vector<Task> all; all.push_back(sub(ctx)); all.push_back(sub(ctx)); for (Task& t : all) co_await t;"},
    {"ctx.spawn([](Context, Task t) -> Task { co_await t; }, sub(ctx)); int unused = 1;"},
    {"ctx.race(sub, sub); ctx.at_most(2, sub); ctx.spawn([](Context c) { return sub(c); });"},
    {"co_await ctx.at_most(9, [&](Context) -> Task { co_await until([&] { return x > 1; }); });"},
    {"const Race r = ctx.race(sub, [&](Context) { return counted(ctx, 1); }); co_await r;"},
    {"ctx.bullets().steer([&](Bullet) { return move_linear(x); });"},
    {"ctx.spawn([&](Context c) -> Task { co_await sub(c); }); (void)move_path([&](double t) { return t * I; });"},
    {"ctx.spawn([=, n = &x, all = ctx.group(), t = std::tuple(1, 2)](Context) -> Task { co_return; });"},
    {"(void)move_path([=, b = ctx.emitter(), c = colors::red, o = std::optional(x)](double t) { return *o * t * I; "
     "});"},
    {"(void)move_path([f = &cdir, p = Place(1)](double t) { return f(t) * *p; }), (void)curve(9, cdir);"},
};

}  // namespace

TEST_CASE("each likely mistake is told once at the author's line, on every run") {
    const Sandbox box;
    box.write("p.cpp", file_of(likely_mistakes));
    const Finished run = box.run({"argand", "run", "p.cpp", "--frames", "60"});
    CHECK(run.status == 0);
    check_messages(run.err, likely_mistakes, "warning");
    CHECK(box.run({"argand", "trace", "p.cpp", "--frames", "60"}).err == run.err);
    check_messages(box.run({"argand", "check", "p.cpp", "--frames", "60", "--seeds", "3"}).err, likely_mistakes,
                   "warning");
}

TEST_CASE("correct code that looks like a mistake is not flagged") {
    Sandbox box;
    if (const char* compiler = std::getenv("ARGAND_TEST_CXX")) box.set("CXX", compiler);
    box.write("p.cpp", file_of(look_alikes));
    const Finished run = box.run({"argand", "run", "p.cpp", "--frames", "300"});
    INFO(run.err);
    CHECK(run.err.empty());
    CHECK(run.status == 0);
}

TEST_CASE("a test shows the warnings of the compiler and of the run, from the cache too") {
    const Sandbox box;
    box.write("p.cpp", pattern_text("co_await frames(1.5);\nstd::vector<Task> tasks; tasks.push_back(idle(ctx));",
                                    "argand::Task idle(argand::Context) { co_return; }"));
    box.write("p_test.cpp",
              "#include \"p.cpp\"\nTEST_CASE(\"twice\") { for (int n : {5, 6}) "
              "CHECK_NOTHROW(argand::trace(task, {.frames = n})); }");
    for (int round = 0; round < 2; ++round) {
        const Finished run = box.run({"argand", "test", "p_test.cpp"});
        const std::vector<std::string> messages = messages_in(run.err);
        CHECK(run.status == 0);
        REQUIRE(messages.size() == 2);
        CHECK(has(messages[0], "p.cpp:4:20: warning: a count or a duration is whole"));
        CHECK(has(messages[1], "p.cpp:2: warning: a task of this function is made and never run"));
    }
}
