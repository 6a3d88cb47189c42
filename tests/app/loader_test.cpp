// From a file to a pattern.
#include "app/catalogue/catalogue.hpp"
#include "app/compilers.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("the compiler's warnings come every time, in every command") {
    const Sandbox box;
    box.write("p.cpp", pattern_text("ctx.pos();"));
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
