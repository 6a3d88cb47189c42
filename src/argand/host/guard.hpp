#pragma once

#include <string>
#include <string_view>

#include "argand/platform/terminal.hpp"

namespace argand {

struct GuardOptions {
    double patience = 5;  ///< The seconds of processor time that one frame's tasks may take; 0 for no limit.
    std::string patience_name = "the guard's patience";  ///< What a report tells the user to raise.
    /// Gets the report's line before the process ends. As the heap may be what broke, it must take no memory or lock.
    void (*report)(std::string_view line) = write_to_stderr;
};

/// From now on a pattern that crashes, or loops without awaiting, ends the process with status 2 and a line such as
///
///     petals.cpp:14: frame 212: the pattern crashed (segmentation fault) after this line
///
/// This is for a program's `main`: it takes over the signals of crashes, SIGPROF and SIGALRM. A crash outside of
/// any pattern takes its usual course. Call it again with no patience before `exec`.
void guard_patterns(const GuardOptions& options = {});

/// Lets the guard report an overflow of the stack on another thread too.
void guard_this_thread();

/// Those of the last `guard_patterns`.
[[nodiscard]] GuardOptions guard_options();

/// Puts the guard's patience and its name into the environment, for the programs that we start from now on.
void export_guard_options();

/// What the program that started us has exported, or else the defaults.
[[nodiscard]] GuardOptions inherited_guard_options();

/// While this lives, the guard blames any crash or hang on this thread on `file`, whose static objects are being made.
/// The report ends with `advice`.
class GuardedLoad {
public:
    explicit GuardedLoad(const char* file, const char* advice = "");
    GuardedLoad(const GuardedLoad&) = delete;
    GuardedLoad& operator=(const GuardedLoad&) = delete;
    ~GuardedLoad();
};

}  // namespace argand
