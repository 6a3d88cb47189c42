#pragma once

#include <string>
#include <string_view>

#include "player/store/history.hpp"
#include "player/store/scores.hpp"
#include "player/store/settings.hpp"
#include "player/store/window_sizes.hpp"

// Settings, scores, history and window sizes as versioned TOML.
// Text that cannot be used is an Error that gives the line and the cause.
namespace argand::app {

/// The most bytes that any of these files may have, but for the history.
inline constexpr std::size_t store_file_limit = 1 << 15;
inline constexpr std::size_t history_file_limit = 1 << 21;

[[nodiscard]] std::string to_text(const Settings& settings);
[[nodiscard]] std::string to_text(const Scores& scores);
[[nodiscard]] std::string to_text(const History& history);
[[nodiscard]] std::string to_text(const WindowSizes& sizes);

/// What the text leaves out keeps its default.
[[nodiscard]] Settings parse_settings(std::string_view text);
[[nodiscard]] Scores parse_scores(std::string_view text);
[[nodiscard]] History parse_history(std::string_view text);
[[nodiscard]] WindowSizes parse_window_sizes(std::string_view text);

}  // namespace argand::app
