#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "argand/base/error.hpp"

// From the name that an author gives a file to the file itself.
namespace argand {

/// The path by which `read_asset` knows a file that `site` names. The name is relative to that source file, and may
/// have backslashes.
[[nodiscard]] std::string asset_path(std::string_view name, Site site);

/// The file that a path stands for on the disk.
[[nodiscard]] std::filesystem::path find_on_disk(const std::filesystem::path& path);

}  // namespace argand
