#pragma once

#include <string>
#include <string_view>
#include <vector>

// Recovery runs an author's patterns, which may crash again, so it always has a fresh process of this program.
// Call these before a window opens: they set variables of the environment, which its threads may read.
namespace argand::app {

/// The first argument of such a process. It is not for users.
inline constexpr std::string_view recover_argument = "--recover-runs";

/// Saves the runs that earlier starts of the program left unsaved, and returns what to tell the user.
[[nodiscard]] std::vector<std::string> recover_earlier_runs();

/// From now on, when a pattern crashes, loops or calls `exit`, the process becomes one that saves its run.
void recover_after_faults();

/// The `main` of both kinds of process. `reason` is the argument after `recover_argument`.
[[nodiscard]] int recover_main(std::string_view reason);

}  // namespace argand::app
