#pragma once

#include <filesystem>
#include <string_view>

namespace argand {

/// The file of this name among the fonts of the system or of the user; an empty path if there is none.
[[nodiscard]] std::filesystem::path find_system_font(std::string_view file_name);

}  // namespace argand
