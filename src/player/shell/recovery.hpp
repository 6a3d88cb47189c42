#pragma once

#include <functional>
#include <string>

#include "player/shell/pattern_source.hpp"
#include "player/store/store.hpp"

// Saving the runs whose program ended before they did.
namespace argand::app {

/// Whether `recover_runs` has anything to do for the Store in this folder.
[[nodiscard]] bool has_runs_to_recover(const std::filesystem::path& folder);

/// Turns each journal that no running program holds into a replay, and reports what became of it through `tell`.
/// This runs patterns, so it may crash. A journal therefore gets two tries, in two calls, and is then only kept.
void recover_runs(Store& store, PatternSource& patterns, const std::function<void(const std::string&)>& tell);

}  // namespace argand::app
