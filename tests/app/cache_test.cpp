// What is compiled again, and what the cache keeps.
#include <fstream>

#include "app/compilers.hpp"
#include "app/loader/recipe.hpp"

using namespace argand;
using namespace argand::test;
namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace {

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

TEST_CASE("a relative XDG_CACHE_HOME is ignored") {
    Sandbox box;
    box.set("XDG_CACHE_HOME", "relative");
    box.write("p.cpp", firing("1"));
    CHECK(has(first_frame(box, "p.cpp"), "fired=1 "));
    CHECK(fs::exists(box / "home/.cache/argand"));
    CHECK_FALSE(fs::exists(box / "relative"));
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
