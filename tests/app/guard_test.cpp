// A pattern that crashes or hangs.
#include <oneapi/tbb/task_arena.h>

#include "app/patterns.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("a pattern that breaks is reported with its line and frame") {
    const Sandbox box;
    box.write("p.cpp",
              pattern_text(
                  R"(const int way = ctx.param("way", 0, 0, 9);
        co_await frames(12);
        if (way == 0) *static_cast<int* volatile>(nullptr) = 1;
        if (way == 1) for (;;) {}
        if (way == 2) for (;;) co_await frames(0);
        if (way == 3) for (;;) usleep(10000);
        if (way == 4) std::abort();
        if (way == 5) ctx.fire({.lifetime = dive(0)});
        if (way == 6) throw std::runtime_error("no more petals");
        if (way == 7) ctx.fire({.move = move_linear(std::nan(""))});)",
                  "#include <unistd.h>\nint (*volatile dive)(int) = [](int depth) { return dive(depth + 1) / 3; };"));
    const Words messages{"p.cpp:6: frame 12: the pattern crashed",
                         "p.cpp:6: frame 12: the pattern loops without awaiting",
                         "frame 12: the pattern loops without awaiting",
                         "p.cpp:6: frame 12: the pattern loops",
                         "p.cpp:6: frame 12: the pattern crashed (aborted)",
                         "p.cpp:6: frame 12: the pattern crashed",
                         "no more petals",
                         "p.cpp:14: frame 12: "};
    for (std::size_t way = 0; way < messages.size(); ++way)
        CHECK(refused(box.run({"argand", "run", "p.cpp", "--patience", "0.25", "--set", fmt::format("way={}", way)}),
                      messages[way]));
    const Finished trace = box.run({"argand", "trace", "p.cpp"});
    CHECK((trace.status == 2 && trace.out == "frame,id,x,y,vx,vy\n"));
    CHECK(refused(box.run({"argand", "check", "p.cpp", "--seeds", "4", "--set", "way=1", "--patience", "0.25"}),
                  "loops"));
}

TEST_CASE("a stack that overflows on another thread is reported too") {
    if (tbb::this_task_arena::max_concurrency() < 2) return;
    const Sandbox box;
    box.write("p.cpp", pattern_text("while (gettid() == getpid()) usleep(1000);\n"
                                    "ctx.fire({.lifetime = dive(0)});",
                                    "#include <unistd.h>\n"
                                    "int (*volatile dive)(int) = [](int depth) { return dive(depth + 1) / 3; };"));
    CHECK(refused(box.run({"argand", "check", "p.cpp", "--seeds", "2"}), "the pattern crashed"));
}

TEST_CASE("a long run is not taken for an endless loop") {
    const Sandbox box;
    box.write("p.cpp", pattern_text("for (;; co_await frames(1)) usleep(10000);", "#include <unistd.h>"));
    CHECK(box.run({"argand", "run", "p.cpp", "--frames", "200", "--patience", "0.25"}).status == 0);
}
