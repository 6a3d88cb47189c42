// Loading SDL and OpenGL takes longer than many a whole run, so `argand` links neither.
// For a command that draws it turns into argand-window.
#include <fmt/format.h>

#include <system_error>

#include "app/cli/program.hpp"
#include "argand/base/error.hpp"
#include "argand/platform/process.hpp"

int main(int count, char** arguments) {
    using namespace argand;
    using namespace argand::app;
    return run_program(count, arguments, [&](const WindowCommand&) -> Status {
        const std::string program = program_folder() / "argand-window";
        const std::errc failure = Handover(Words{program} + Words(arguments + 1, arguments + count)).run();
        throw Error(fmt::format("{}: cannot start it: {}. This command draws, and needs a build with -Dwindow=true",
                                program, std::make_error_code(failure).message()));
    });
}
