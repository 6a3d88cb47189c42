#pragma once

#include <optional>
#include <string>

#include "app/replay/player.hpp"

namespace argand::app {

/// Reads a file and finds its patterns, ready to play back. It looks among the shipped patterns and the kept sources,
/// unless the user has `named` one, and only ever by a hash. Warnings go to stderr, and each Error names the file.
[[nodiscard]] ReplayPlayer open_replay(const std::string& file, const std::optional<std::string>& named = {},
                                       int threads = 0);

}  // namespace argand::app
