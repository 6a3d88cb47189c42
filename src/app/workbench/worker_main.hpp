#pragma once

#include <string_view>

namespace argand::app::workbench {

/// With this as its only argument, argand-window is a worker of the workbench.
inline constexpr std::string_view worker_argument = "--workbench-worker";

/// Serves the workbench that is at the other end of the standard input, and returns the exit status.
int worker_main();

}  // namespace argand::app::workbench
