#pragma once

#include <functional>
#include <string>

#include "player/shell/pattern_source.hpp"
#include "player/store/store.hpp"

// Saving the runs whose program ended before they did.
namespace argand::app {

/// Whether `recover_runs` has anything to do for any game in this user's folder.
[[nodiscard]] bool has_runs_to_recover(const std::filesystem::path& user);

/// Turns each journal that no running program holds into a replay, and reports what became of it through `tell`.
/// This runs patterns, so it may crash. A journal therefore gets two tries, in two calls, and is then only kept.
void recover_runs(Store& store, PatternSource& patterns, const std::function<void(const std::string&)>& tell);
/// The same for every game in this user's folder. Each replay goes among its own game's.
void recover_runs(const std::filesystem::path& user, PatternSource& patterns,
                  const std::function<void(const std::string&)>& tell);

}  // namespace argand::app
