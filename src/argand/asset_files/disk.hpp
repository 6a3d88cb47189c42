#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "argand/base/error.hpp"

// From the name that an author gives a file to the file itself.
namespace argand {

/// The path by which `read_asset` knows a file that `site` names. The name is relative to that source file, and may
/// have backslashes.
[[nodiscard]] std::string asset_path(std::string_view name, Site site);

/// The file that a path stands for on the disk: itself if it exists, and otherwise one whose path differs only in
/// letter case or in backslashes. If there is none, the path comes back as it is.
[[nodiscard]] std::filesystem::path find_on_disk(const std::filesystem::path& path);

/// `read_file` of that. The Error for a missing file suggests the names near it.
[[nodiscard]] std::string read_from_disk(const std::filesystem::path& path, std::size_t limit);

}  // namespace argand
