#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/loader/toolchain.hpp"
#include "argand/base/error.hpp"
#include "argand/host/guard.hpp"
#include "argand/host/warnings.hpp"

namespace argand::app {

Status test_command(const TestOptions& options) {
    Paths files;
    Words for_catch2;
    for (const std::string& argument : options.arguments) {
        if (!is_cpp(argument))
            for_catch2.push_back(argument);
        else if (std::ranges::find(files, std::filesystem::path(argument)) == files.end())
            files.emplace_back(argument);
    }
    if (files.empty()) throw Error("argand test needs a .cpp file of tests; argand new NAME writes one");
    std::ranges::for_each(files, require_source);
    export_guard_options();
    const TestProgram program = Toolchain().build_tests(files);
    fmt::print(stderr, "{}", program.warnings);
    note_compiler_warnings(program.warnings);
    export_compiler_warnings();
    const Words command = Words{program.file} + for_catch2;
    if (Process(command, {.capture = false}).wait().status == 0) return Status::good;
    // Catch2 has the same status for a bad option as for failures, but only the first spoils its --help.
    return Process(command + Words{"--help"}).wait().status == 0 ? Status::failed : Status::bad_input;
}

}  // namespace argand::app
