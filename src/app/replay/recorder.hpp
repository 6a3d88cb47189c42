#pragma once

#include <optional>
#include <string>

#include "app/loader/loader.hpp"
#include "app/replay/data_files.hpp"
#include "argand/replay/replay.hpp"

namespace argand::app {

/// Keeps what the replays of a user's pattern need. Make it before the pattern is loaded, since loading may read files.
struct Recorder {
    DataFiles data;
    std::optional<Snapshot> snapshot;  ///< The loaded pattern's. A shipped one has none.

    /// Call it before the replay is written. If the sources cannot be kept, returns what to tell the user.
    [[nodiscard]] std::optional<std::string> keep(Replay& replay) const;
};

}  // namespace argand::app
