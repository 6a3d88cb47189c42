#include "app/cli/program.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "argand/base/error.hpp"
#include "argand/host/guard.hpp"
#include "argand/host/warnings.hpp"
#include "argand/world/params.hpp"

namespace argand::app {
namespace {

struct Dispatch {
    const std::function<Status(const WindowCommand&)>& draw;

    Status operator()(const Help& help) const {
        fmt::print("{}", help.text);
        return Status::good;
    }
    Status operator()(const ListOptions&) const { return list_command(); }
    Status operator()(const RunOptions& options) const { return run_command(options); }
    Status operator()(const TraceOptions& options) const { return trace_command(options); }
    Status operator()(const NewOptions& options) const { return new_command(options); }
    Status operator()(const TestOptions& options) const { return test_command(options); }
    Status operator()(const CheckOptions& options) const { return check_command(options); }
    Status operator()(const ReplayOptions& options) const { return verify_command(options); }
    Status operator()(const WindowCommand& command) const { return draw(command); }
};

}  // namespace

int run_program(int count, char** arguments, const std::function<Status(const WindowCommand&)>& draw) {
    try {
        const CommandLine line = parse_command_line(count, arguments);
        guard_patterns({.patience = line.patience, .patience_name = "--patience"});
        print_warnings();
        const Status status = std::visit(Dispatch{draw}, line.command);
        if (std::fflush(stdout) != 0) throw Error(fmt::format("cannot write the output: {}", std::strerror(errno)));
        return static_cast<int>(status);
    } catch (const ParamError& failure) {
        std::fprintf(stderr, "--set %s\n", failure.what());
        return static_cast<int>(Status::bad_input);
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return static_cast<int>(Status::bad_input);
    }
}

}  // namespace argand::app
