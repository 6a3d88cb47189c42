#pragma once

#include <cstddef>
#include <functional>
#include <optional>

namespace argand::app {

/// Runs `job(i)` for each i below `count`, on at most so many threads. The first to throw stops the rest, and the error
/// comes out here.
void in_parallel(std::size_t count, std::optional<int> threads, const std::function<void(std::size_t)>& job);

}  // namespace argand::app
