#pragma once

#include <string>
#include <vector>

#include "app/loader/loader.hpp"
#include "argand/replay/session.hpp"

namespace argand::app {

/// The shmup: its three stages, and then its ending, which has no parts.
[[nodiscard]] std::vector<NamedPattern> shmup();

[[nodiscard]] NamedPattern to_named(const LoadedPattern& loaded);

/// P, as `load_pattern` finds it.
[[nodiscard]] NamedPattern named_pattern(const std::string& pattern);

}  // namespace argand::app
