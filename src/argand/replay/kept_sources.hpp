#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "argand/replay/replay.hpp"

// Where the program keeps snapshots of the user's patterns, by the hash of their text. The library never looks inside
// one, but a replay that it writes must stop its patterns' snapshots from being trimmed.
namespace argand::kept_sources {

inline constexpr std::size_t max_bytes = std::size_t{256} << 20;

/// $XDG_DATA_HOME/argand/sources, which may not exist. With no home folder either, an Error.
[[nodiscard]] std::filesystem::path folder();

/// The snapshot of the last run of this text. Only the newest few hundred of these files stay.
[[nodiscard]] std::filesystem::path recent_file(std::uint64_t hash);

/// The snapshots of this text that stay for good.
[[nodiscard]] std::filesystem::path permanent_folder(std::uint64_t hash);

/// Writes a file within `folder()`, which only this user may enter, unless it has these bytes already.
void write(const std::filesystem::path& file, std::string_view bytes);

[[nodiscard]] std::string name_for(std::string_view bytes);

/// Writes a file that has the `name_for` its bytes, and returns that name.
std::string add(const std::filesystem::path& to_folder, std::string_view bytes);

/// Makes the recent snapshots of the replay's patterns permanent, where there are any.
void retain(const Replay& replay);

}  // namespace argand::kept_sources
