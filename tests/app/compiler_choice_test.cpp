// Which compiler compiles a pattern, and how.
#include "app/catalogue/catalogue.hpp"
#include "app/compilers.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// A stand-in for a compiler that only tells its version.
void write_old_compiler(const Sandbox& box, const std::string& name, const std::string& macro) {
    write_script(box, name, "for last; do :; done; echo '#define " + macro + "' > \"$last\"");
}

}  // namespace

TEST_CASE("a pattern is C++20, unless CXX names another standard") {
    Sandbox box;
    box.write("p.cpp", firing("(__cplusplus / 100 - 2000)"));
    CHECK(has(first_frame(box, "p.cpp"), "fired=20 "));
    box.set("CXX", clang(box) + " -std=c++23");
    CHECK(has(first_frame(box, "p.cpp"), "fired=23 "));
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
