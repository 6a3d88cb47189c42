#pragma once

#include <cstddef>
#include <string>

#include "argand/base/error.hpp"

/// What a run may hold or do, beside its bullets. Each is far above real use, and there to stop a pattern that runs
/// away before it takes all the memory or all the time.
namespace argand::limits {

inline constexpr std::size_t tasks = 1 << 20;
inline constexpr std::size_t task_megabytes = 400;  ///< Of their local variables and arguments.
inline constexpr std::size_t wakings_a_frame = 10'000'000;
inline constexpr std::size_t actors = 250'000;
inline constexpr std::size_t targets = 10'000;
inline constexpr std::size_t stacked_targets = 1'000;  ///< Near enough to one bullet to need the exact test.
inline constexpr std::size_t lasers = 65'536;
inline constexpr std::size_t laser_nodes = 4'000'000;
inline constexpr std::size_t named_groups = 1'000'000;
inline constexpr std::size_t sounds_a_frame = 1'000'000;

}  // namespace argand::limits

namespace argand {

/// Throws the Fault for a run that has reached a limit, such as 10000 "targets".
[[noreturn]] inline void refuse_runaway(Site site, std::size_t limit, const char* what) {
    throw Fault(site,
                "the limit of " + std::to_string(limit) + ' ' + what +
                    " is reached; look for a loop with no co_await, or for something that multiplies or never ends");
}

}  // namespace argand
