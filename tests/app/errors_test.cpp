// The mistakes that stop a pattern from loading.
#include "app/loader/loader.hpp"
#include "app/mistakes.hpp"

using namespace argand::test;

namespace {

const Rows dropped_waits{
    {"frames(10);", "write co_await before it"},
    {"sub(ctx);", "ctx.spawn(sub"},
    {"for (int i = 0; i < 3; frames(i++)) {}", "write co_await"},
    {"until([] { return true; });", "write co_await"},
    {"ctx.emitter().gone();", "write co_await"},
    {"ctx.bullets().gone();", "write co_await"},
    {"ctx.ground(500).hit();", "write co_await"},
    {"ctx.spawn(sub).finished();", "write co_await"},
    {"ctx.spawn([](Context c) -> Task { if (c.frame() > 1) { counted(c, 2); } co_return; });", "write co_await"},
    {"const auto twice = [&](auto task) { task(ctx); }; twice(sub), twice([](Context c) { return sub(c); });",
     "write co_await"},
    {"struct Own { static Task fire(Context c) { c.fire({}); } };", "write co_return; at its end"},
    {"ctx.spawn([](Context c) -> Task { if (c.frame() > 1) { c.fire({}); } });", "write co_return; at its end"},
};

const Rows wrong_spawns{
    {"ctx.spawn(sub(ctx));", "write ctx.spawn(sub, a, b), not ctx.spawn(sub(ctx, a, b))"},
    {"ctx.emitter().spawn(counted(ctx, 2));", "not a call of it"},
    {"co_await ctx.at_most(9, frames(2));", "this is a wait"},
    {"ctx.spawn(counted);", "too few arguments"},
    {"ctx.emitter().spawn(carried);", "too few arguments"},
    {"ctx.spawn_detached([](Context, int) -> Task { co_return; });", "too few arguments"},
    {"co_await ctx.race(sub, carried);", "too few arguments"},
    {"ctx.spawn(sub, ctx);", "too many arguments"},
    {"ctx.spawn(counted, colors::red);", "do not fit"},
    {"ctx.spawn([](Context c) { c.fire({}); });", "write -> Task"},
    {"ctx.spawn(plain);", "returns no Task"},
};

const Rows wrong_awaits{
    {"co_await 10;", "write co_await frames(10);"},
    {"co_await 1.5;", "write co_await frames(10);"},
    {"co_await (2 * x);", "write co_await frames(10);"},
    {"co_await ctx.frame();", "write co_await frames(10);"},
    {"co_await sub;", "write co_await sub(ctx);"},
    {"co_await ctx.spawn(sub);", "write co_await handle.finished();"},
    {"co_await plain(ctx);", "returns no Task"},
    {"struct Own { void wait() { co_await frames(1); } };", "write Task as its return type"},
    {"struct Own { Task stop() { return; } };", "write co_return;"},
};

const Rows borrowing_paths{
    {"ctx.laser({.shape = [&](double s, double) { return x * s * I; }});", "write [=]"},
    {"ctx.fire({.move = move_path([&](double t) { return cmplx(x * t); })});", "write [=]"},
    {"const cmplx z = x; ctx.fire({.move = move_path([z, &x](double t) { return z * x * t; })});", "write [=]"},
    {"cmplx z[2]{}; ctx.fire({.move = move_path([&z](double t) { return z[1] * t; })});", "write [=]"},
    {"const auto f = [&](double t) { return x * t; }; (void)move_path([=](double t) { return f(t) * I; });",
     "write [=]"},
};

const Rows wrong_shapes{
    {"ctx.laser({.shape = [](double s) { return s * I; }});", "[=](double s, double t)"},
    {"(void)move_path([](double t) { (void)t; });", "[=](double t) { return"},
};

const Rows untyped_lambdas{
    {"ctx.spawn([=](Context) { co_await frames(1); co_await frames(2); });", "write -> Task"},
    {"const auto f = [](Context c) mutable { while (c.frame() < 9) { co_await frames(1); } }; co_await f(ctx);",
     "write -> Task"},
    {"ctx.fire({.task = [](Context, Bullet) { co_return; }});", "write -> Task"},
    {"ctx.spawn([](auto) { co_await frames(1); });", "write -> Task"},
    {"[](auto c) { c.spawn([=](Context) { co_await frames(c.frame()); }); }(ctx);", "write -> Task"},
};

std::string errors_of(const Sandbox& box, const std::string& text) {
    box.write("p.cpp", text);
    const Finished run = box.run({"argand", "run", "p.cpp"});
    CHECK(refused(run, "error: "));
    return run.err;
}

}  // namespace

TEST_CASE("each mistake that cannot be right stops the load, and says at the author's line what to write") {
    Sandbox box;
    if (const char* compiler = std::getenv("ARGAND_TEST_CXX")) box.set("CXX", compiler);
    for (const Rows& rows : {dropped_waits, wrong_spawns, wrong_awaits, borrowing_paths, wrong_shapes, untyped_lambdas})
        check_messages(errors_of(box, file_of(rows)), rows, "error");
}

TEST_CASE("GCC refuses a dropped wait and a borrowing path too") {
    Sandbox box;
    const Finished version = box.run({"sh", "-c", "g++ -dumpversion || echo 0"});
    if (std::stoi(version.out) < 16) return;
    box.set("CXX", "g++");
    for (const Rows& rows : {dropped_waits, borrowing_paths})
        check_messages(errors_of(box, file_of(rows)), rows, "error");
}

TEST_CASE("a task with no co_await is refused every time, in a header and in a test too") {
    const Sandbox box;
    box.write("my parts.hpp",
              "[[nodiscard]] argand::Task idle(argand::Context) { co_return; }\n"
              "template <class C> void start(C ctx) {\n\tidle(ctx); }");
    const std::string message = errors_of(box, pattern_text("start(ctx);", "#include \"my parts.hpp\""));
    CHECK(message.starts_with("./my parts.hpp:3:2: error: this task never runs; write co_await before it"));
    CHECK(message.ends_with("\n    3 | \tidle(ctx); }\n      | \t^\n"));
    CHECK(box.run({"argand", "check", "p.cpp"}).err == message);
    box.write("p_test.cpp", "#include \"p.cpp\"\nTEST_CASE(\"it runs\") { CHECK_NOTHROW(argand::trace(task)); }");
    CHECK(refused(box.run({"argand", "test", "p_test.cpp"}), "my parts.hpp:3:2: error: this task never runs"));
}

TEST_CASE("a lambda with no -> Task is told once, at its head") {
    const Sandbox box;
    const std::string message = errors_of(box, pattern_text(R"(const auto f = [=](Context, Site = {}) {
        for (int i : {1, 2}) { co_await frames(i); }
        co_return; };
        ctx.spawn(f);)"));
    CHECK(has(message, "write -> Task"));
    CHECK((message.starts_with("p.cpp:4:") && messages_in(message).size() == 1));
}

TEST_CASE("a call of a task where its function belongs is told so") {
    const std::string message = errors_of(Sandbox(), file_of({{"ctx.fire({.task = sub(ctx)});"}}));
    check_messages(message, {{"", "write sub, not sub(ctx)"}}, "error");
}

TEST_CASE("any other error keeps the compiler's words, and starts at the author's line") {
    const Sandbox box;
    const std::string message =
        errors_of(box, pattern_text("ctx.bullets().steer([](Bullet) { return 2; });\nco_await frames(ctx.frame().n);\n"
                                    "ctx.fier({});"));
    CHECK(has(message, "p.cpp:4:15: error: reference to type 'const Move' could not bind"));
    CHECK(has(message, "p.cpp:5:28: error: member reference base type 'int' is not a structure"));
    CHECK(has(message, "'fier' in 'argand::Context'\n    6 | ctx.fier({});\n      |     ^\n"));
    CHECK(has(errors_of(box, pattern_text("", "int petals() {}")), "p.cpp:2:15: error: non-void function does not"));
}

TEST_CASE("the sources that a replay keeps still load with mistakes that were once allowed") {
    const Sandbox box;
    box.write("p.cpp", pattern_text("double v = 2; frames(1);\n"
                                    "ctx.fire({.move = move_path([&](double t) { return v * t * I; })});\n"
                                    "co_await frames(100);"));
    const argand::app::LoadedPattern loaded =
        argand::app::load_snapshot(argand::app::take_snapshot({box / "p.cpp"}), [](const auto&) {});
    CHECK(has(loaded.warnings, "warning: this does not wait by itself"));
    argand::World world(loaded.pattern);
    world.step();
    CHECK(argand::Selection(world, argand::PoolKind::bullets).nearest(0).pos() ==
          world.setup().origin + 2.0 * argand::I);
}
