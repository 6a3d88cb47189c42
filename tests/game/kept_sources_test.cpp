// A replay plays what it was recorded with, whatever becomes of the user's files and of the cache.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/catalogue/catalogue.hpp"
#include "app/loader/archive.hpp"
#include "app/loader/source.hpp"
#include "app/patterns.hpp"
#include "argand/asset_files/png.hpp"
#include "argand/bulletml.hpp"
#include "argand/replay/kept_sources.hpp"
#include "argand/replay/session.hpp"

using namespace argand;
using namespace argand::test;
namespace fs = std::filesystem;

namespace {

std::string shot_xml(int speed) {
    return fmt::format(R"(<bulletml><action label="top"><fire><direction type="absolute">0</direction>)"
                       "<speed>{} / 100</speed><bullet/></fire></action></bulletml>",
                       speed);
}

std::string plain_png(int side, std::uint8_t level) {
    return encode_png({side, side, std::vector<std::uint8_t>(static_cast<std::size_t>(4 * side * side), level)});
}

std::string loading(std::string_view body, std::string_view above = "") {
    return "#include <argand/bulletml.hpp>\n" + pattern_text(body, above);
}

const std::string reads_shot =
    loading("co_await shot(ctx);", R"(auto shot = argand::bulletml::load_beside("shot.xml");)");

/// A sandbox whose work is done in the folder `work`, so that all of it can be removed.
struct Author : Sandbox {
    const fs::path work = *this / "my wörk";
    const fs::path sources = *this / "home/data/argand/sources";

    Author() { fs::create_directories(work); }

    void save(const fs::path& name, std::string_view text) const { write(work / name, text); }
    void use_flags(const std::string& flags) {
        set("CXX",
            fmt::format("{} {}", fmt::join(app::default_compiler(app::Cache(*this / "own")).command, " "), flags));
    }
    /// The cache is one of its own, which can be removed.
    void use_own_cache() { set("XDG_CACHE_HOME", *this / "cache"); }

    [[nodiscard]] Finished argand(const Words& arguments) const {
        using app::operator+;
        return run(Words{"env", "-C", work, fs::absolute(std::getenv("ARGAND"))} + arguments);
    }
    void record(const std::string& pattern, const std::string& replay = "x.replay") const {
        const Finished check = argand({"check", pattern, "--frames", "130", "--replay", *this / replay});
        INFO(check.out << check.err);
        REQUIRE((check.status == 0 && check.err.empty()));
    }
    [[nodiscard]] Finished verify(const std::string& replay = "x.replay", const Words& more = {}) const {
        using app::operator+;
        return run(Words{"argand", "replay", replay, "--verify"} + more);
    }
    [[nodiscard]] bool verifies(const std::string& replay = "x.replay") const {
        const Finished result = verify(replay);
        UNSCOPED_INFO(result.out << result.err);
        return result.status == 0 && result.out.starts_with("verified ") && result.err.empty();
    }

    /// Writes the entry with which 0.1.0 kept these files, and a replay that nothing here knows of.
    void record_as_0_1_0(const Words& files) {
        record(files[0]);
        fs::remove_all(sources);
        keep_as_0_1_0(files);
    }
    std::uint64_t keep_as_0_1_0(const Words& files) {
        std::string text, list;
        for (const std::string& file : files) text += read(work / file), list += (work / file).string() + '\0';
        const fs::path entry = fmt::format("cache/argand/sources-{:016x}", app::content_hash(text));
        write(entry / "sources", list);
        for (const std::string& file : files) write(entry / "copy" / (work / file).relative_path(), read(work / file));
        use_own_cache();
        return app::content_hash(text);
    }
};

}  // namespace

TEST_CASE("a replay outlives its sources, its data files and the cache") {
    Author box;
    box.use_own_cache();
    box.save("parts/late.hpp", R"(argand::Task late(argand::Context ctx) {
        co_await argand::frames(70);
        const auto art = derive(argand::bullets::ball, {.sprite = argand::sheet("art/é.png", {0, 0, 8, 8})});
        ctx.fire({.type = art});
        co_await argand::bulletml::load_beside("../shot.xml")(ctx);
        co_await argand::bulletml::load("deep/near.xml")(ctx); })");
    box.save("parts/art/é.png", plain_png(8, 255));
    box.save("shot.xml", shot_xml(10));
    box.save("deep/near.xml", shot_xml(20));
    box.save("deep/spiral.cpp", loading("co_await first(ctx); co_await late(ctx);",
                                        "#include \"../parts/late.hpp\"\n"
                                        "auto first = argand::bulletml::load_beside(\"near.xml\");"));
    box.record("deep/spiral.cpp");
    box.save("shot.xml", shot_xml(11));
    box.save("deep/near.xml", shot_xml(21));
    box.save("parts/art/é.png", plain_png(4, 255));
    CHECK(box.verifies());
    fs::remove_all(box.work);
    fs::remove_all(box / "cache");
    CHECK(box.verifies());
    CHECK(fs::status(box.sources).permissions() == fs::perms::owner_all);

    fs::remove_all(box.sources);
    CHECK(refused(box.verify(), "the replay is of \"spiral\", whose recorded text is neither shipped nor kept here"));
}

TEST_CASE("headers are kept however they were found, and so are the compiler's flags") {
    Author box;
    for (const char* name : {"flag/a", "spaced/sub/b", "variable/c", "absolute/d", "far/away/e", "far/f", "real/g"})
        box.save(fmt::format("{}.hpp", name),
                 fmt::format("#pragma once\nconstexpr int {} = 1;", fs::path(name).filename().string()));
    fs::create_directory_symlink(box.work / "far/away", box.work / "link");
    fs::create_symlink("real/g.hpp", box.work / "alias.hpp");
    std::string includes = "#include <a.hpp>\n#include <sub/b.hpp>\n";
    for (const fs::path name : {"c.hpp", "link/e.hpp", "link/../f.hpp", "alias.hpp", "real/g.hpp", "far/f.hpp"})
        includes += fmt::format("#include \"{}\"\n", name.string());
    includes += fmt::format("#include \"{}\"\n", (box.work / "absolute/d.hpp").string());
    box.save("p.cpp", firing("a + b + c + d + e + f + g + MORE", includes));
    box.use_flags("-Iflag -I spaced -DMORE=2");
    box.set("CPATH", box.work / "variable");
    box.record("p.cpp");
    box.use_flags("-DMORE=3");
    box.set("CPATH", "");
    CHECK(box.verifies());
    fs::remove_all(box.work);
    CHECK(box.verifies());
}

TEST_CASE("one text that is recorded with different data files finds each replay's own") {
    const Author box;
    for (const char* folder : {"a", "b"}) box.save(fs::path(folder) / "p.cpp", reads_shot);
    box.save("a/shot.xml", shot_xml(10));
    box.save("b/shot.xml", shot_xml(20));
    box.record("a/p.cpp", "1.replay");
    box.record("b/p.cpp", "2.replay");
    box.save("a/shot.xml", shot_xml(30));
    box.record("a/p.cpp", "3.replay");
    fs::remove_all(box.work);
    for (const char* replay : {"1.replay", "2.replay", "3.replay"}) CHECK(box.verifies(replay));
}

TEST_CASE("runs that differ only in a sheet's pixels keep a sheet each") {
    const Author box;
    box.save("p.cpp", pattern_text(R"(const auto art = derive(bullets::ball, {.sprite = sheet("a.png", {0, 0, 8, 8})});
        ctx.fire({.type = art});)"));
    for (const int level : {255, 200, 255}) {
        box.save("a.png", plain_png(8, static_cast<std::uint8_t>(level)));
        box.record("p.cpp", fmt::format("{}.replay", level));
    }
    setenv("XDG_DATA_HOME", (box / "home/data").c_str(), 1);
    for (const int level : {255, 200}) {
        const Replay replay = read_replay(box / fmt::format("{}.replay", level));
        const std::optional<app::Snapshot> kept = app::kept_for(replay, replay.patterns[0].hash);
        REQUIRE(kept);
        CHECK(kept->data == app::FileContents{{box.work / "a.png", plain_png(8, static_cast<std::uint8_t>(level))}});
    }
}

TEST_CASE("files that are saved during a run do not change it, or what is kept") {
    const Author box;
    box.save("shot.xml", shot_xml(10));
    box.save("p.cpp", loading(fmt::format(R"(for (;; co_await frames(30)) {{
        co_await bulletml::load_beside("shot.xml")(ctx);
        if (std::ifstream("p.cpp")) std::ofstream("shot.xml") << R"x({})x", std::ofstream("p.cpp") << "//"; }})",
                                          shot_xml(20)),
                              "#include <fstream>"));
    box.record("p.cpp");
    CHECK(box.read(box.work / "shot.xml") == shot_xml(20));
    CHECK(box.verifies());
}

TEST_CASE("a file that is saved while it is compiled is kept as it runs") {
    Author box;
    const Words clang = app::default_compiler(app::Cache(box / "own")).command;
    box.save("p.cpp", firing("1"));
    box.save("next", firing("2"));
    box.write("slow", fmt::format("#!/bin/sh\n{} \"$@\" || exit\n"
                                  "case \"$*\" in *' p.cpp'*) sleep 0.05; [ ! -f next ] || mv next p.cpp; esac\n",
                                  fmt::join(clang, " ")));
    fs::permissions(box / "slow", fs::perms::owner_all);
    box.set("CXX", box / "slow");
    box.record("p.cpp");
    CHECK_FALSE(fs::exists(box.work / "next"));
    fs::remove(box / "slow");
    box.set("CXX", "");
    CHECK(box.verifies());
}

TEST_CASE("a replay that differs says which file is not the recorded one") {
    const Author box;
    box.save("p.cpp",
             loading("ctx.fire({.move = move_linear(speed)}); co_await bulletml::load_beside(\"shot.xml\")(ctx);",
                     "#include \"speed.hpp\""));
    box.save("speed.hpp", "constexpr double speed = 0.1;");
    box.save("shot.xml", shot_xml(10));
    box.record("p.cpp");
    const auto verify_named = [&] { return box.argand({"replay", "../x.replay", "--verify", "--pattern", "p.cpp"}); };
    CHECK(verify_named().status == 0);
    box.save("shot.xml", shot_xml(11));
    CHECK(verify_named().out.starts_with("diverged at checkpoint "));
    CHECK(has(verify_named().err, ": shot.xml is not as recorded\n"));
    box.save("speed.hpp", "constexpr double speed = 0.2;");
    CHECK(has(verify_named().err, ": speed.hpp and shot.xml are not as recorded\n"));
}

TEST_CASE("if the sources cannot be kept, the replay is written and the user is told") {
    Author box;
    box.save("p.xml", shot_xml(10));
    box.set("XDG_DATA_HOME", box.work / "p.xml/data");
    const Finished check = box.argand({"check", "p.xml", "--frames", "60", "--replay", "../x.replay"});
    CHECK(check.status == 0);
    CHECK(has(check.err, "The sources of p.xml cannot be kept"));
    CHECK(box.verify("x.replay", {"--pattern", box.work / "p.xml"}).status == 0);
}

TEST_CASE("damaged kept files are reported, never run, and mended by the next recording") {
    const Author box;
    box.save("p.xml", shot_xml(10));
    box.record("p.xml");
    fs::remove_all(box.sources / "recent");
    const fs::path file = app::visible_files_in(app::visible_files_in(box.sources / "patterns").at(0)).at(0);
    const std::string whole = box.read(file);
    for (const std::string& bytes : {std::string(), whole.substr(0, whole.size() - 9),
                                     std::string(whole).replace(whole.find("10 / 100"), 2, "11")}) {
        box.write(file, bytes);
        CHECK(refused(box.verify(), "it is damaged"));
    }
    box.record("p.xml");
    CHECK(box.verifies());
}

TEST_CASE("programs that record at once each keep their own") {
    const Author box;
    std::vector<std::unique_ptr<Process>> programs;
    for (int i = 0; i < 8; ++i) {
        const std::string name = std::to_string(i);
        box.save(name + ".xml", shot_xml(i / 2));
        programs.push_back(
            box.start({"argand", "check", box.work / (name + ".xml"), "--frames", "60", "--replay", name + ".replay"}));
    }
    for (const auto& program : programs) CHECK(program->wait().err.empty());
    fs::remove_all(box.work);
    for (int i = 0; i < 8; ++i) CHECK(box.verifies(fmt::format("{}.replay", i)));
}

TEST_CASE("unrecorded runs take bounded room, and never push out what a replay needs") {
    const Author box;
    setenv("XDG_DATA_HOME", (box / "home/data").c_str(), 1);
    box.save("p.xml", shot_xml(10));
    box.record("p.xml");
    box.save("p.xml", shot_xml(20));
    REQUIRE(box.argand({"run", "p.xml"}).status == 0);
    const NamedPattern pattern{{"p", app::content_hash(shot_xml(20))}, bulletml::parse(shot_xml(20))};
    write_replay(box / "library.replay", record(pattern, {}, std::vector<Input>(70)));
    fs::remove_all(box.work);

    for (std::size_t edit = 0; edit < app::max_recent_snapshots + 9; ++edit)
        app::keep_recent({.sources = {{"/p.xml", std::to_string(edit)}}});
    CHECK(app::visible_files_in(box.sources / "recent").size() <= app::max_recent_snapshots);
    CHECK_FALSE(fs::exists(kept_sources::recent_file(pattern.id.hash)));
    CHECK(box.verifies());
    CHECK(box.verifies("library.replay"));
}

TEST_CASE("what 0.1.0 left in its cache is taken over, with the data files that still lie in their places") {
    Author box;
    box.save("p.cpp", reads_shot + "#include <sub/a.hpp>\n");
    box.save("include/sub/a.hpp", "");
    box.save("shot.xml", shot_xml(10));
    box.set("CPATH", box.work / "include");
    box.record_as_0_1_0({"p.cpp", "include/sub/a.hpp"});
    box.set("CPATH", "");
    box.write("cache/argand/build-0123456789abcdef/library.so", "");
    fs::remove_all(box.work);
    CHECK(box.run({"argand", "run", "spiral", "--frames", "1"}).err.empty());
    for (const fs::path& left : app::visible_files_in(box / "cache/argand")) CHECK_FALSE(app::Cache::is_entry(left));
    fs::remove_all(box / "cache");

    CHECK(refused(box.verify(), (box.work / "shot.xml: cannot read it").string()));
    box.save("shot.xml", shot_xml(11));
    CHECK(box.verify().status == 1);
    CHECK(has(box.verify().err, "shot.xml may have changed"));
    box.save("shot.xml", shot_xml(10));
    CHECK(box.verifies());
    fs::remove_all(box.work);
    CHECK(box.verifies());
}

TEST_CASE("the data files that an old pattern names are copied when it is taken over") {
    Author box;
    box.save("p.cpp", reads_shot);
    box.save("shot.xml", shot_xml(10));
    box.record_as_0_1_0({"p.cpp"});
    REQUIRE(box.run({"argand", "run", "spiral", "--frames", "1"}).status == 0);
    box.save("shot.xml", shot_xml(11));
    CHECK(box.verifies());
}

TEST_CASE("the old cache is left as it is, and still serves, while there is nowhere to move it") {
    Author box;
    box.save("p.xml", shot_xml(10));
    box.record_as_0_1_0({"p.xml"});
    fs::remove_all(box.work);
    box.set("XDG_DATA_HOME", box / "x.replay/data");
    CHECK(has(box.verify().err, "are still in its cache"));
    CHECK(box.verify().status == 0);
}

TEST_CASE("an old replay whose pattern is now refused says so") {
    Author box;
    const auto verify_old = [&](const std::string& text) {
        box.save("p.cpp", text);
        const auto idle = [](Context) -> Task { co_return; };
        write_replay(box / "x.replay", record({{"p", box.keep_as_0_1_0({"p.cpp"})}, idle}, {}, std::vector<Input>(9)));
        return box.verify();
    };
    const Finished unloadable = verify_old(firing("rand() % 2"));
    CHECK(refused(unloadable, "the recorded text of p is kept, but no longer loads"));
    CHECK(has(unloadable.err, "p.cpp:4: a pattern cannot use rand"));
    CHECK(refused(verify_old(pattern_text("co_await frames(3); co_await frames(-1);")),
                  "The recorded run had no such error: the text of p is the recorded one"));
}

#ifdef ARGAND_HAS_WINDOW
TEST_CASE("play keeps what it read, also when the run is saved after a crash, and render draws from that") {
    Author box;
    const VirtualDisplay display(box);
    const bool crashes = GENERATE(false, true);
    box.save("shot.xml", shot_xml(10));
    box.save("a.png", plain_png(8, 255));
    box.save("p.cpp", loading(R"(const int crashes = ctx.param("crash", 0, 0, 1);
        co_await frames(3);
        const auto art = derive(bullets::ball, {.sprite = sheet("a.png", {0, 0, 8, 8})});
        ctx.fire({.type = art});
        co_await bulletml::load_beside("shot.xml")(ctx);
        for (const char* file : {"shot.xml", "a.png", "p.cpp"}) std::remove(file);
        co_await frames(5);
        if (crashes == 1) std::abort();)",
                              "#include <cstdio>"));
    const Finished play = box.argand({"play", "p.cpp", "--frames", "20", "--set", crashes ? "crash=1" : "crash=0"});
    INFO(play.err);
    CHECK(play.status == (crashes ? 2 : 0));
    const auto replays = [&] { return app::visible_files_in(box / "home/data/argand/replays"); };
    REQUIRE(eventually([&] { return replays().size() == 1; }));
    CHECK(fs::is_empty(box.work));
    CHECK(box.verifies(replays()[0]));
    CHECK(box.run({"argand", "render", replays()[0], "-o", "last.png"}).status == 0);
}

TEST_CASE("render says why a replay differs") {
    const Author box;
    box.save("p.xml", shot_xml(10));
    box.record("p.xml");
    box.save("p.xml", shot_xml(11));
    for (const char* output : {"x.png", "x.svg"})
        CHECK(has(box.argand({"render", "../x.replay", "--pattern", "p.xml", "-o", output}).err,
                  ": p.xml is not as recorded\n"));
}
#endif
