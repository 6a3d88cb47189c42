#pragma once

#include "argand/analysis/trace.hpp"

namespace argand {

/// Something that an author would want to know about a pattern. It does not change the verdict.
struct Finding {
    enum class Kind : std::uint8_t { born_on_player, never_leaves };

    Kind kind;
    std::string file;
    int line;  ///< 0 if it is not known.
    std::string message;
};

/// "born-on-player" and so on.
[[nodiscard]] std::string_view name_of(Finding::Kind kind);
/// "rain.cpp:12: message"
[[nodiscard]] std::string to_string(const Finding& finding);

/// Runs a scenario with a player who stands still, and gives one finding for each line that fires bullets on top of the
/// player with no warning, or bullets that are 30 seconds old on its last frame (more on a large field). Throws an
/// Error if `name`, the pattern, lacks a given parameter.
[[nodiscard]] std::vector<Finding> findings_in_run(const Scenario& scenario, std::string_view name);

/// Whether a comment in a pattern's text says that it is "not meant to be played".
[[nodiscard]] bool is_demonstration(std::string_view source);

}  // namespace argand
