#pragma once

#include <filesystem>

namespace argand {

/// Argand's folder for what can be made again: $XDG_CACHE_HOME/argand, or else ~/.cache/argand.
/// It may not exist yet, and the path is empty if the user has no home folder.
[[nodiscard]] std::filesystem::path user_cache_folder();

/// Likewise, for what the user would miss: $XDG_DATA_HOME/argand, or else ~/.local/share/argand.
[[nodiscard]] std::filesystem::path user_data_folder();

/// Unsets each variable that names one of the user's folders by a relative path. The two functions above ignore such
/// a path, as the XDG standard says, but SDL and the graphics drivers would follow it.
void drop_relative_folder_variables();

/// Makes the folder if need be, and closes it to other users. A failure, or a folder that is another user's, is an
/// Error that has only the cause.
void make_private_folder(const std::filesystem::path& folder);

}  // namespace argand
