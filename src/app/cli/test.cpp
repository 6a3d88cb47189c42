#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/loader/game_folder.hpp"
#include "app/loader/loader.hpp"
#include "app/loader/source.hpp"
#include "app/loader/toolchain.hpp"
#include "argand/base/error.hpp"
#include "argand/host/guard.hpp"
#include "argand/host/warnings.hpp"
#include "argand/testing/tested_game.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

struct TestPlan {
    Paths files;
    std::optional<fs::path> game_file;
    Words for_catch2;

    void add_file(const fs::path& file) {
        require_source(file);
        const auto is_same = [&](const fs::path& known) { return real_place_of(known) == real_place_of(file); };
        if (std::ranges::none_of(files, is_same)) files.push_back(file);
        const std::optional<fs::path> game = game_file_above(file);
        if (game && game_file && game != game_file)
            throw Error(fmt::format("{}: it is of another game than the tests before it; test one game at a time",
                                    file.string()));
        if (game) game_file = game;
    }

    void add_game(const fs::path& game) {
        const Paths tests = scan_game_folder(game).tests;
        if (tests.empty())
            throw Error(
                fmt::format("{}: the game has no tests; they are the files of its folder that are named as "
                            "game_test.cpp is",
                            spelling_of(game)));
        for (const fs::path& test : tests) add_file(test);
        game_file = game;
    }
};

TestPlan plan_of(const Words& arguments) {
    TestPlan plan;
    for (const std::string& argument : arguments) {
        if (const std::optional<fs::path> game = game_file_of(argument))
            plan.add_game(*game);
        else if (is_cpp(argument))
            plan.add_file(argument);
        else
            plan.for_catch2.push_back(argument);
    }
    if (plan.files.empty())
        throw Error("argand test needs a .cpp file of tests, or a game's folder; argand new NAME writes one");
    return plan;
}

// Loading it here explains what a linker would only refuse, and keeps its sources for the replays that a test writes.
std::optional<Compiled> prepare_game(const std::optional<fs::path>& game_file) {
    if (!game_file) return std::nullopt;
    const LoadedPattern loaded = load_pattern(game_file->parent_path().string());
    detail::export_tested_game(loaded.library, loaded.name, loaded.hash);
    return Compiled{loaded.library, loaded.sources};
}

}  // namespace

Status test_command(const TestOptions& options) {
    const auto [files, game_file, for_catch2] = plan_of(options.arguments);
    export_guard_options();
    const TestProgram program = Toolchain().build_tests(files, prepare_game(game_file));
    fmt::print(stderr, "{}", program.warnings);
    note_compiler_warnings(program.warnings);
    export_compiler_warnings();
    const Words command = Words{program.file} + for_catch2;
    if (Process(command, {.capture = false}).wait().status == 0) return Status::good;
    // Catch2 has the same status for a bad option as for failures, but only the first spoils its --help.
    return Process(command + Words{"--help"}).wait().status == 0 ? Status::failed : Status::bad_input;
}

}  // namespace argand::app
