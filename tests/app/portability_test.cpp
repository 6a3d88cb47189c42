// A loaded pattern gives the same bits on every machine, or is refused.
#include <algorithm>
#include <array>

#include "app/compilers.hpp"

using namespace argand;
using namespace argand::test;
namespace fs = std::filesystem;

TEST_CASE("the standard maths has the same bits in a loaded pattern and in a test") {
    Sandbox box;
    const std::string is_golden = "(std_math_sample::hash() == std_math_sample::golden_hash)";
    fs::copy(source_root() / "tests/math/std_math_sample.hpp", box / "sample.hpp");
    box.write("p.cpp", firing(is_golden, "#include \"sample.hpp\""));
    box.write("p_test.cpp", "#include \"p.cpp\"\nTEST_CASE(\"bits\") { CHECK" + is_golden + "; }");
    CHECK(has(first_frame(box, "p.cpp"), "fired=1 "));
    CHECK(has(box.run({"argand", "test", "p_test.cpp"}).out, "All tests passed"));
    box.set("GLIBC_TUNABLES", "glibc.cpu.hwcaps=-FMA,-AVX2");
    CHECK(has(first_frame(box, "p.cpp"), "fired=1 "));
}

TEST_CASE("what differs between machines or runs is refused, with its line and what to use") {
    const std::vector<std::array<std::string, 3>> uses{
        {"x += rand();", "rand", "ctx.rng()"},
        {"std::ranges::generate(order, lrand48);", "lrand48", "ctx.rng()"},
        {"x += std::random_device()();", "random_device", "ctx.rng()"},
        {"x += std::normal_distribution<>()(engine);", "normal_distribution", "ctx.rng()"},
        {"shuffle(order.begin(), order.end(), engine);", "shuffle", "ctx.rng()"},
        {"x += std::default_random_engine()();", "default_random_engine", "ctx.rng()"},
        {"x += NOW;", "time", "ctx.frame()"},
        {"x += std::chrono::steady_clock::now().time_since_epoch().count();", "steady_clock", "ctx.frame()"},
        {"x += std::tgamma(3);", "tgamma", "a formula"},
        {"x += erff(x);", "erff", "a formula"},
        {"x += std::cyl_bessel_j(0, x);", "cyl_bessel_j", "a formula"},
        {"long double wide = x;", "long double", "double"},
        {"x += std::sin(x * 0.1L);", "long double", "double"},
        {"x += sqrtl(x);", "sqrtl", "the function of std::"}};
    std::string body = "double x = std::sin(ctx.frame()); std::mt19937 engine; std::vector<int> order(3);";
    for (const auto& use : uses) body += '\n' + use[0];
    const Sandbox box;
    box.write("my parts.hpp",
              "#include <algorithm>\n#include <chrono>\n#include <random>\n#define NOW time(nullptr)\nint f() { return "
              "clock(); }");
    box.write("p é.cpp", pattern_text(body + "ctx.fire({.pos = x});", "#include \"my parts.hpp\""));
    const Finished run = box.run({"argand", "run", "p é.cpp"});
    CHECK(refused(run, "my parts.hpp:5: a pattern cannot use clock, "));
    CHECK(std::ranges::count(run.err, '\n') == std::ssize(uses) + 1);
    for (std::size_t at = 0; at < uses.size(); ++at) {
        const std::string start = fmt::format("p é.cpp:{}: a pattern cannot use {}, ", at + 5, uses[at][1]);
        REQUIRE(has(run.err, start));
        const std::string rest = run.err.substr(run.err.find(start));
        CHECK(has(rest.substr(0, rest.find('\n')), "; use " + uses[at][2]));
    }
    CHECK(box.run({"argand", "check", "p é.cpp"}).err == run.err);
}

TEST_CASE("a template that leaves no import is refused too") {
    const Sandbox box;
    box.write("p.cpp",
              firing("std::uniform_int_distribution(1, 6)(engine)", "#include <random>\nstd::mt19937 engine;"));
    CHECK(refused(box.run({"argand", "run", "p.cpp"}), "p.cpp:5: a pattern cannot use uniform_int_distribution"));
}

TEST_CASE("an author's own names, comments and literals are not refused") {
    const Sandbox box;
    box.write("p.cpp", firing("mine::time(1) + mine::shuffle(1) + mine::expl(1) + 1.0_pixel + 0xEL - 14", R"cpp(
#include <random>
                  using namespace std;
                  namespace mine {  // Not rand(), std::shuffle or long double.
                  int time(int n) { return n + static_cast<int>(std::mt19937()() % 1); }
                  int shuffle(int beta) { return beta; }
                  int expl(int y0) { return *"std::rand()" == 's' ? y0 : 0; }
                  }  // namespace mine
                  constexpr double operator""_pixel(long double x) { return static_cast<double>(x); }
#if 0
        int unused = rand();
#endif)cpp"));
    CHECK(has(first_frame(box, "p.cpp"), "fired=4 "));
}

TEST_CASE("a test may use what a pattern may not, but the pattern that it includes is still refused") {
    const Sandbox box;
    box.write("p.cpp", firing("1"));
    box.write("p_test.cpp", R"(#include "p.cpp"
        TEST_CASE("it fires") { CHECK(argand::trace(task).totals().fired + rand() + std::tgamma(3.0L) > 2); })");
    CHECK(has(box.run({"argand", "test", "p_test.cpp"}).out, "All tests passed"));
    box.write("p.cpp", firing("1 + rand() % 2"));
    CHECK(refused(box.run({"argand", "test", "p_test.cpp"}), "p.cpp:4: a pattern cannot use rand"));
}
