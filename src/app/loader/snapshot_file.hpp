#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "app/loader/snapshot.hpp"

// A snapshot as a file among the kept sources.
namespace argand::app {

/// Writes a data file to the folder that all snapshots share, unless that has it, and returns its name there.
[[nodiscard]] std::string store_data_file(std::string_view bytes);
/// One that is missing or damaged is an Error.
[[nodiscard]] std::string read_data_file(const std::string& name);

/// The file's bytes. They only name the data files, which this stores.
[[nodiscard]] std::string store_snapshot(const Snapshot& snapshot);

/// One that is missing or damaged, or whose data files are, is an Error.
[[nodiscard]] Snapshot read_snapshot(const std::filesystem::path& file);
/// Likewise, from the bytes. `file` names them in an Error.
[[nodiscard]] Snapshot parse_snapshot(std::string_view bytes, const std::filesystem::path& file);

}  // namespace argand::app
