#pragma once

#include <filesystem>

#include "app/loader/recipe.hpp"

// Refuses a pattern that uses what unportable.hpp lists. Words alone cannot tell the C library's `time` from an
// author's own, and optimised code has lost its lines, so a quick look at both comes before a slow and exact one.
namespace argand::app {

/// False for nearly every ordinary pattern, and true for whatever `require_portable` would refuse.
[[nodiscard]] bool may_be_unportable(const std::filesystem::path& library, const Paths& sources);

/// Throws an Error with a line for each use: its place, and what to use instead.
/// `library` is the pattern compiled without optimisation, and with line numbers.
void require_portable(const std::filesystem::path& library, const Paths& sources);

}  // namespace argand::app
