#pragma once

#include <optional>
#include <string>

#include "app/loader/loader.hpp"
#include "app/replay/data_files.hpp"
#include "argand/replay/replay.hpp"

namespace argand::app {

/// One of a replay's patterns, and what runs for it.
struct PatternMatch {
    PatternId recorded;
    LoadedPattern loaded;
    std::optional<Snapshot> kept{};  ///< What this very replay was recorded with, if that is known.
    bool is_released_stage = false;  ///< Those never simulate differently, whatever becomes of their text.

    /// For messages. A game's stages share one text.
    [[nodiscard]] const std::string& name() const { return loaded.game ? loaded.name : recorded.name; }
    [[nodiscard]] bool has_changed() const { return loaded.hash != recorded.hash && !is_released_stage; }
};

/// Why its run may not be the recorded one, as exactly as can be known. `data` has the files read so far, or is null.
[[nodiscard]] std::string why_it_differs(const PatternMatch& match, const DataFiles* data);

}  // namespace argand::app
