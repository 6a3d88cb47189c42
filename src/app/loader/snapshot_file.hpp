#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "app/loader/snapshot.hpp"

// A snapshot as a file among the kept sources.
namespace argand::app {

/// The file's bytes. They only name the data files, which this writes to a folder that all snapshots share.
[[nodiscard]] std::string store_snapshot(const Snapshot& snapshot);

/// One that is missing or damaged, or whose data files are, is an Error.
[[nodiscard]] Snapshot read_snapshot(const std::filesystem::path& file);
/// Likewise, from the bytes. `file` names them in an Error.
[[nodiscard]] Snapshot parse_snapshot(std::string_view bytes, const std::filesystem::path& file);

}  // namespace argand::app
