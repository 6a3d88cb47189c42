#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "app/loader/snapshot.hpp"

// What Argand 0.1.0 left at the top of the cache's folder: a copy of each pattern that it ran, and what it compiled.
// Today's entries lie in a folder below, so trimming never touches those, and looking for them lists next to nothing.
namespace argand::app {

[[nodiscard]] std::optional<Snapshot> snapshot_in_old_cache(std::uint64_t hash);

/// Removes it all, each copy once `keep` has returned.
void empty_old_cache(const std::function<void(const Snapshot&)>& keep);

}  // namespace argand::app
