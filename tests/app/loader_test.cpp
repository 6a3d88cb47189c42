#include <fmt/ranges.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "app/catalogue/catalogue.hpp"
#include "app/loader/compiler.hpp"
#include "app/loader/recipe.hpp"
#include "app/patterns.hpp"

using namespace argand;
using namespace argand::test;
namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace {

std::string first_frame(const Sandbox& box, const std::string& file) {
    const Finished run = box.run({"argand", "run", "--frames", "0", "--", file});
    return run.out + run.err;
}

void write_script(const Sandbox& box, const std::string& name, const std::string& body) {
    box.write(name, "#!/bin/sh\n" + body + "\n");
    fs::permissions(box / name, fs::perms::owner_all);
}

std::string clang(const Sandbox& box) {
    return fmt::to_string(fmt::join(app::default_compiler(app::Cache(box / "own cache")).command, " "));
}

// The line of a script that hands its arguments on, whatever PATH the script was given.
std::string exec_clang(const Sandbox& box) {
    return fmt::format(R"(PATH='{}' exec {} "$@")", std::getenv("PATH"), clang(box));
}

// A stand-in for a compiler that only tells its version.
void write_old_compiler(const Sandbox& box, const std::string& name, const std::string& macro) {
    write_script(box, name, "for last; do :; done; echo '#define " + macro + "' > \"$last\"");
}

// A stand-in for a compiler that copies a file, and counts its runs.
app::Recipe copying(const Sandbox& box, const std::string& then = "") {
    return {
        "copy", {"sh", "-c", R"(cd "$0" && cat in > "$2" && printf x >> runs; )" + then, box / "."}, "", {box / "in"}};
}

}  // namespace

TEST_CASE("a pattern is compiled again when it, a header or the compiler changes, and only then") {
    Sandbox box;
    write_script(box, "my compiler", "printf x >> runs; " + exec_clang(box));
    box.set("CXX", box / "my compiler");
    box.set("XDG_CACHE_HOME", box / "cache");
    box.write("p.cpp", firing("count", "#include \"parts $1 #2/count.hpp\""));
    box.write("parts $1 #2/count.hpp", "constexpr int count = 3;");
    CHECK(has(first_frame(box, "p.cpp"), "fired=3 "));
    box.write("runs", "");
    CHECK(has(first_frame(box, "./p.cpp"), "fired=3 "));
    CHECK(box.read("runs").empty());

    // The same size, the same modification time and the same inode.
    const fs::file_time_type time = fs::last_write_time(box / "parts $1 #2/count.hpp");
    std::ofstream(box / "parts $1 #2/count.hpp") << "constexpr int count = 4;";
    fs::last_write_time(box / "parts $1 #2/count.hpp", time);
    CHECK(has(first_frame(box, "p.cpp"), "fired=4 "));
    CHECK(box.read("runs") == "x");

    write_script(box, "my compiler", "echo the new compiler; exit 1");
    CHECK(refused(box.run({"argand", "run", "p.cpp"}), "the new compiler"));
    CHECK(fs::status(box / "cache/argand").permissions() == fs::perms::owner_all);
}

TEST_CASE("a pattern is compiled again for another engine") {
    Sandbox box;
    write_script(box, "counting", "printf x >> runs; " + exec_clang(box));
    box.set("CXX", box / "counting");
    box.set("XDG_CACHE_HOME", box / "cache");
    box.write("p.cpp", firing("1"));
    CHECK(has(first_frame(box, "p.cpp"), "fired=1 "));
    box.write("runs", "");
    // Some linkers make a program prefer the libraries beside it to LD_LIBRARY_PATH, so it is copied too.
    const fs::path built = fs::path(std::getenv("ARGAND")).parent_path();
    fs::create_directories(box / "src/argand");
    for (const char* file :
         {"argand", "src/argand/libargand.so", "src/argand/libargand-core.so", "src/argand/headers.path"})
        fs::copy(built / file, box / file);
    box.set("LD_LIBRARY_PATH", box / "src/argand");
    CHECK(has(box.run({"./argand", "run", "--frames", "0", "p.cpp"}).out, "fired=1 "));
    CHECK_FALSE(box.read("runs").empty());
}

TEST_CASE("a pattern is C++20, unless CXX names another standard") {
    Sandbox box;
    box.write("p.cpp", firing("(__cplusplus / 100 - 2000)"));
    CHECK(has(first_frame(box, "p.cpp"), "fired=20 "));
    box.set("CXX", clang(box) + " -std=c++23");
    CHECK(has(first_frame(box, "p.cpp"), "fired=23 "));
}

TEST_CASE("the compiler's warnings come every time, in every command") {
    const Sandbox box;
    box.write("p.cpp", pattern_text("idle(ctx);", "argand::Task idle(argand::Context) { co_return; }"));
    box.write("p_test.cpp", "#include \"p.cpp\"\nTEST_CASE(\"it runs\") { CHECK_NOTHROW(argand::trace(task)); }");
    for (int round = 0; round < 2; ++round) {
        for (const char* command : {"check", "run", "trace"})
            CHECK(has(box.run({"argand", command, "p.cpp", "--frames", "1"}).err, "p.cpp:4:1: warning: "));
        CHECK(has(box.run({"argand", "test", "p_test.cpp"}).err, "p.cpp:4:1: warning: "));
    }
    box.write("p.cpp", firing("1"));
    CHECK(box.run({"argand", "run", "p.cpp"}).err.empty());
}

TEST_CASE("a file as people save it runs like the shipped one") {
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : app::shipped("spiral").source) text += letter == '\n' ? "\r\n" : std::string(1, letter);
    const std::string file = "-é $HOME/it's \"mine\" `id`.CPP";
    const Sandbox box;
    box.write(file, text);
    CHECK(box.run({"argand", "run", "--", file}).out == box.run({"argand", "run", "spiral"}).out);
    CHECK(app::content_hash(text) == app::shipped("spiral").hash());
}

TEST_CASE("GCC compiles a pattern to the same bits, or is refused as too old") {
    Sandbox box;
    box.set("CXX", "g++");
    box.write("p.cpp", app::shipped("spiral").source);
    const Finished run = box.run({"argand", "run", "p.cpp"});
    if (std::stoi(box.run({"g++", "-dumpversion"}).out) < 16)
        CHECK(refused(run, "is too old to compile patterns"));
    else
        CHECK(run.out + run.err == box.run({"argand", "run", "spiral"}).out);
}

TEST_CASE("a compiler that is too old is refused in one line") {
    const auto [macro, name] =
        GENERATE(table<std::string, std::string>({{"__GNUC__ 12", "GCC 12"}, {"__clang_major__ 15", "Clang 15"}}));
    Sandbox box;
    write_old_compiler(box, "old", macro);
    box.set("CXX", "./old -g");
    box.write("p.cpp", firing("1"));
    CHECK(first_frame(box, "p.cpp") == "./old: " + name +
                                           " is too old to compile patterns; unset CXX, or set it to Clang 16 or "
                                           "later, or GCC 16 or later\n");
}

TEST_CASE("with no CXX, a Clang that is new enough is found on the PATH, or else the message says what to install") {
    if (app::building_compiler()[0].starts_with('/')) return;  // No PATH could hide it.
    Sandbox box;
    box.write("p.cpp", firing("2"));
    write_old_compiler(box, "bin/clang++", "__clang_major__ 14");
    write_old_compiler(box, "bin/c++", "__GNUC__ 14");
    write_script(box, "bin/clang++-33", "exit 1");
    write_script(box, "bin/readelf", fmt::format(R"(PATH='{}' exec readelf "$@")", std::getenv("PATH")));
    box.set("XDG_CACHE_HOME", box / "cache");
    box.set("PATH", box / "bin");
    CHECK(refused(box.run({"argand", "run", "p.cpp"}),
                  "patterns need Clang 16 or later, and the PATH has none; install"));
    write_script(box, "bin/clang++-31", exec_clang(box));
    CHECK(has(first_frame(box, "p.cpp"), "fired=2 "));
}

TEST_CASE("two draws in one expression run from left to right") {
    const Sandbox box;
    box.write("one.cpp", pattern_text("ctx.fire({.pos = ctx.rng().range(1, 90) * cdir(ctx.rng().real())});"));
    box.write("two.cpp", pattern_text("const double size = ctx.rng().range(1, 90);\n"
                                      "ctx.fire({.pos = size * cdir(ctx.rng().real())});"));
    CHECK(has(first_frame(box, "one.cpp"), "fired=1 "));
    CHECK(first_frame(box, "one.cpp") == first_frame(box, "two.cpp"));
}

TEST_CASE("CXX may hold flags and files for the linker") {
    Sandbox box;
    box.write("petals.cpp", "int petals() { return 5; }");
    REQUIRE(box.run({"sh", "-c", clang(box) + " -fPIC -c petals.cpp && ar rc libpetals.a petals.o"}).status == 0);
    box.write("p.cpp", firing("petals()", "int petals();"));
    for (const char* flags : {" -lm -L . -lpetals -Wl,-z,now", " -Xlinker --gc-sections ./libpetals.a"}) {
        box.set("CXX", clang(box) + flags);
        CHECK(first_frame(box, "p.cpp").starts_with("frames=0 fired=5 "));
        CHECK(box.run({"argand", "run", "p.cpp"}).err.empty());
    }
}

TEST_CASE("programs that start together share one compilation") {
    Sandbox box;
    write_script(box, "counting", R"(case "$*" in *p.cpp*) printf x >> runs; esac; )" + exec_clang(box));
    box.set("CXX", box / "counting");
    box.set("XDG_CACHE_HOME", box / "cache");
    box.write("p.cpp", firing("2"));
    std::vector<std::unique_ptr<Process>> programs(4);
    for (auto& program : programs) program = box.start({"argand", "run", "p.cpp"});
    for (auto& program : programs) CHECK(has(program->wait().out, "fired=2 "));
    CHECK(box.read("runs") == "x");
}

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

TEST_CASE("a relative XDG_CACHE_HOME is ignored") {
    Sandbox box;
    box.set("XDG_CACHE_HOME", "relative");
    box.write("p.cpp", firing("1"));
    CHECK(has(first_frame(box, "p.cpp"), "fired=1 "));
    CHECK(fs::exists(box / "home/.cache/argand"));
    CHECK_FALSE(fs::exists(box / "relative"));
}

TEST_CASE("a file that gives no pattern says why") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {pattern_text("ctx.fire(3, 4, 5);"), "p.cpp:4:"},
        {"", "p.cpp: it names no pattern; end it with ARGAND_PATTERN"},
        {firing("petals(1)", "int petals(int);"), "p.cpp: petals(int) is used but not defined"},
        {firing("n", "int* volatile nowhere; int n = *nowhere;"),
         "p.cpp: the pattern crashed (segmentation fault) while"},
    }));
    const Sandbox box;
    box.write("p.cpp", text);
    CHECK(refused(box.run({"argand", "run", "p.cpp"}), message));
}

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

TEST_CASE("with no compiler or no cache, the message says what to set") {
    Sandbox box;
    box.write("p.cpp", firing("1"));
    box.set("CXX", "no-such-compiler");
    CHECK(refused(box.run({"argand", "run", "p.cpp"}),
                  "no-such-compiler: there is no such compiler; install it, or set CXX"));
    box.set("XDG_CACHE_HOME", box / "p.cpp/cache");
    CHECK(refused(box.run({"argand", "run", "p.cpp"}), "set XDG_CACHE_HOME"));
    CHECK(box.run({"argand", "run", "spiral"}).status == 0);
}

TEST_CASE("an input that is saved while the compiler runs is compiled again") {
    const Sandbox box;
    const app::Cache cache(box / "cache");
    box.write("in", "old");
    const app::Recipe recipe = copying(box, "if [ $(cat in) = old ]; then sleep 0.05; printf new > in; fi");
    CHECK(box.read(app::make(cache, recipe).file) == "old");
    CHECK(box.read(app::make(cache, recipe).file) == "new");
    CHECK(box.read(app::make(cache, recipe).file) == "new");
    CHECK(box.read("runs") == "xx");
}

TEST_CASE("a damaged product is made again") {
    const Sandbox box;
    const app::Cache cache(box / "cache");
    box.write("in", "whole");
    std::ofstream(app::make(cache, copying(box)).file) << "cut";
    CHECK(box.read(app::make(cache, copying(box)).file) == "whole");
}

TEST_CASE("the cache drops what has gone unused the longest, but nothing that is in use") {
    const Sandbox box;
    const app::Cache cache(box / "cache", 250'000);
    std::vector<fs::path> entries;
    for (std::uint64_t key = 0; key < 5; ++key) {
        entries.push_back(cache.entry("test", key));
        box.write(entries.back() / "file", std::string(100'000, 'x'));
        fs::last_write_time(entries.back(), fs::file_time_type::clock::now() - 10h + key * 1h);
    }
    CHECK(cache.entry("test", 0) == entries[0]);
    const FileLock lock = cache.lock(entries[1]);
    cache.trim();
    std::string left;
    for (const fs::path& entry : entries) left += fs::exists(entry) ? 'x' : '-';
    CHECK(left == "xx--x");
}

TEST_CASE("the cache is trimmed at most once a minute") {
    const Sandbox box;
    const app::Cache cache(box / "cache", 1);
    cache.trim();
    const fs::path entry = cache.entry("test", 0);
    box.write(entry / "file", "old");
    fs::last_write_time(entry, fs::file_time_type::clock::now() - 1h);
    cache.trim();
    CHECK(fs::exists(entry));
    fs::last_write_time(box / "cache/trimmed", fs::file_time_type::clock::now() + GENERATE(-2min, 2min));
    cache.trim();
    CHECK_FALSE(fs::exists(entry));
}
