// What must hold whatever compiles an author's files. tools/matrix names each compiler in ARGAND_TEST_CXX.
#include <cstdlib>

#include "app/catalogue/catalogue.hpp"
#include "app/patterns.hpp"

using namespace argand::test;

namespace {

struct CompilerSandbox : Sandbox {
    CompilerSandbox() {
        if (const char* compiler = std::getenv("ARGAND_TEST_CXX")) set("CXX", compiler);
    }
};

}  // namespace

// The test "determinism" holds the built-in patterns to the golden hashes.
TEST_CASE("each gallery pattern gives the same hash from its file as built in, and no warning") {
    const CompilerSandbox box;
    for (const argand::app::Shipped& pattern : argand::app::catalogue()) {
        if (pattern.shelf != argand::app::Shelf::gallery) continue;
        INFO(pattern.name);
        const auto run = [&](const std::string& what) { return box.run({"argand", "run", what, "--frames", "900"}); };
        const Finished from_file = run(source_root() / pattern.path);
        INFO(from_file.err);
        CHECK(from_file.err.empty());
        CHECK(has(from_file.out, "hash="));
        CHECK(from_file.out == run(std::string(pattern.name)).out);
    }
}

TEST_CASE("an author's test has the whole of Catch2, in either version") {
    const CompilerSandbox box;
    box.write("whole_test.cpp", R"(
#include <argand/testing.hpp>

TEST_CASE("generators") {
    const int seed = GENERATE(take(2, filter([](int n) { return n % 2 == 1; }, random(0, 99))));
    const auto pair = GENERATE(chunk(2, map([](int n) { return n * n; }, repeat(2, values({3})))));
    CHECK(seed % 2 + pair.at(1) == 10);
}

TEMPLATE_TEST_CASE("templates", "", float, double) { CHECK(TestType(1) / 3 == Approx(0.333333)); }

TEST_CASE("matchers") {
    using namespace Catch::Matchers;
    CHECK_THAT((std::vector{1, 2}), UnorderedEquals(std::vector{2, 1}));
    CHECK_THAT(4, Predicate<int>([](int n) { return n % 2 == 0; }));
    CHECK_THROWS_MATCHES(throw argand::Error("no"), argand::Error, Message("no"));
}

CATCH_TRANSLATE_EXCEPTION(const argand::cmplx& z) { return std::to_string(z.real()); }
)");
    const Finished run = box.run({"argand", "test", "whole_test.cpp"});
    INFO(run.err);
    CHECK(has(run.out, "All tests passed (7 assertions in 4 test cases)"));
}

// Tests are compiled without optimisation, where compilers differ most over a default argument in a coroutine.
TEST_CASE("a mistake in a task of an author's test is blamed on its line") {
    const CompilerSandbox box;
    box.write("lines_test.cpp", R"(#include <argand/testing.hpp>
using namespace argand;
Task firing(Context ctx) { co_await frames(1); ctx.fire({.move = move_linear(NAN)}); }
Task deriving(Context) { co_await frames(1); const BulletType bad = derive(bullets::ball, {.scale = -1}); }
TEST_CASE("lines") {
    using Catch::Matchers::StartsWith;
    CHECK_THROWS_WITH(trace(firing, {.frames = 2}), StartsWith("lines_test.cpp:3:"));
    CHECK_THROWS_WITH(trace(deriving, {.frames = 2}), StartsWith("lines_test.cpp:4:"));
}
)");
    const Finished run = box.run({"argand", "test", "lines_test.cpp"});
    INFO(run.err);
    CHECK(has(run.out, "All tests passed (2 assertions in 1 test case)"));
}
