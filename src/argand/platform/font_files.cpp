#include "argand/platform/font_files.hpp"

#include <sstream>
#include <string>
#include <vector>

#include "argand/platform/environment.hpp"
#include "argand/platform/folders.hpp"

namespace argand {
namespace {

std::vector<std::filesystem::path> data_folders() {
    std::vector<std::filesystem::path> folders{"/usr/share", "/usr/local/share", user_data_folder().parent_path()};
    std::istringstream named(environment("XDG_DATA_DIRS"));
    for (std::string folder; std::getline(named, folder, folder_list_separator);) folders.emplace_back(folder);
    std::erase_if(folders, [](const std::filesystem::path& folder) { return !folder.is_absolute(); });
    return folders;
}

}  // namespace

// Fontconfig would read every font on the system whenever it finds no cache, which takes seconds.
std::filesystem::path find_system_font(std::string_view file_name) {
    using Walk = std::filesystem::recursive_directory_iterator;
    for (const std::filesystem::path& folder : data_folders()) {
        std::error_code failure;
        for (Walk walk(folder / "fonts", std::filesystem::directory_options::skip_permission_denied, failure);
             !failure && walk != Walk(); walk.increment(failure))
            if (walk->path().filename() == file_name) return walk->path();
    }
    return {};
}

}  // namespace argand
