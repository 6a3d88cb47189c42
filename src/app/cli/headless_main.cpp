// Loading SDL and OpenGL takes longer than many a whole run, so `argand` links neither.
// For a command that draws it turns into argand-window.
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "app/cli/program.hpp"
#include "argand/base/error.hpp"
#include "argand/host/guard.hpp"

int main(int count, char** arguments) {
    using namespace argand::app;
    return run_program(count, arguments, [&](const WindowCommand&) -> Status {
        const auto program = std::filesystem::read_symlink("/proc/self/exe").replace_filename("argand-window");
        argand::guard_patterns({.patience = 0});
        execv(program.c_str(), arguments);
        throw argand::Error(
            fmt::format("{}: cannot start it: {}. This command draws, and needs a build with -Dwindow=true",
                        program.string(), std::strerror(errno)));
    });
}
