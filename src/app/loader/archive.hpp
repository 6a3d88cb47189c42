#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "app/loader/snapshot.hpp"
#include "argand/replay/replay.hpp"

// The snapshots that are kept with the user's data, so that replays outlive an edit: docs/replays.rst.
namespace argand::app {

/// The most snapshots of patterns that were run but not recorded. Past that, the older half goes.
inline constexpr std::size_t max_recent_snapshots = 512;

/// Keeps it for a while, in case a program records it through the library. A failure is ignored.
void keep_recent(const Snapshot& snapshot);

/// Keeps it permanently, as the one with which `replay` was recorded. A failure is an Error.
void keep_for(const Replay& replay, const Snapshot& snapshot);

/// As `keep_for`, for a replay that is yet to be written. Two runs can be alike but for their data files, as when a
/// sheet is repainted; then the second replay's date moves on by a second, so that each finds its own.
void keep_for_new(Replay& replay, const Snapshot& snapshot);

/// What `keep_for` kept of the replay's pattern with this hash. A damaged one is reported on stderr.
[[nodiscard]] std::optional<Snapshot> kept_for(const Replay& replay, std::uint64_t hash);

/// Every snapshot of this text, the last one run first. A data file that is gone is taken from the snapshots that have
/// it.
[[nodiscard]] std::vector<Snapshot> snapshots_of(std::uint64_t hash);

/// Moves the sources that 0.1.0 kept in its cache here. A failure is reported on stderr, and leaves them there.
void take_over_old_cache();

}  // namespace argand::app
