// What a world itself notes of its pattern's mistakes.
#include <cmath>
#include <vector>

#include "stage.hpp"

using namespace argand;
using namespace argand::test;

namespace {

std::vector<std::string> warnings_of(const Pattern& pattern) {
    World world(pattern);
    while (world.frame() < 30) world.step();
    return world.warnings();
}

std::string warning_at(int line) { return "run_warnings_test.cpp:" + std::to_string(line) + ": warning: "; }

constexpr int idle_line = __LINE__ + 1;
Task idle_task(Context /*ctx*/) { co_return; }

constexpr int ring_line = __LINE__ + 4;
Pattern ringing(double count) {
    return [count](Context ctx) -> Task {
        for (;; co_await frames(1))
            for (const cmplx dir : ring(count)) ctx.fire({.move = move_linear(dir)});
    };
}

}  // namespace

TEST_CASE("each world has its own warning, once, and it changes nothing") {
    World cut(ringing(7.5)), other(ringing(7.25)), whole(ringing(7));
    for (int frame = 0; frame < 9; ++frame) cut.step(), other.step(), whole.step();
    REQUIRE((cut.warnings().size() == 1 && other.warnings().size() == 1));
    CHECK(says(cut.warnings()[0], warning_at(ring_line)));
    CHECK(says(other.warnings()[0], "cut off 7.25, leaving 7"));
    CHECK(whole.warnings().empty());
    CHECK(cut.checksum() == whole.checksum());
}

TEST_CASE("a rounding error is told only when it loses a frame") {
    CHECK(warnings_of(ringing(std::nextafter(3.0, 4.0))).empty());
    CHECK(says(warnings_of(ringing(std::nextafter(3.0, 2.0))).at(0), "2.9999999999999996, leaving 2"));
}

TEST_CASE("a count that no int can hold is a fault") {
    const double count = GENERATE(std::nan(""), 1e10, -1e10, HUGE_VAL);
    CHECK(says(error_of([&] { static_cast<void>(frames(count)); }), "a count or a duration must be"));
    CHECK(says(error_of([&] { static_cast<void>(ring(count)); }), "a ring's count must be"));
}

TEST_CASE("every whole number of degrees is told apart from its radians") {
    for (int angle = 7; angle <= 3600; ++angle) {
        CAPTURE(angle);
        REQUIRE((detail::looks_like_degrees(angle, 7) && detail::looks_like_degrees(-angle, 7)));
        REQUIRE_FALSE(
            (detail::looks_like_degrees(degrees(angle), 1) || detail::looks_like_degrees(angle * math::pi, 1)));
    }
}

TEST_CASE("a task that is thrown away is told by its function, and an until by its line") {
    constexpr int until_line = __LINE__ + 4;
    const std::vector<std::string> warnings = warnings_of([](Context ctx) -> Task {
        std::vector<Task> tasks;
        tasks.push_back(idle_task(ctx));
        tasks.push_back(until([] { return true; }));
        co_await frames(3);
    });
    REQUIRE(warnings.size() == 2);
    const std::string both = warnings[0] + warnings[1];
    CHECK((says(both, warning_at(idle_line)) && says(both, warning_at(until_line))));
}

TEST_CASE("a task is not told of when an exception cuts its owner short") {
    const auto thrower = [](Context ctx) -> Task {
        Task later = idle_task(ctx);
        if (ctx.frame() == 0) throw Error("cut short");
        co_await later;
    };
    CHECK(warnings_of([&](Context ctx) -> Task {
              try {
                  co_await thrower(ctx);
              } catch (const Error&) {
              }
          }).empty());
}
