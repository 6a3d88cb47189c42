#include "argand/asset_files/disk.hpp"

#include <algorithm>

namespace argand {

std::string asset_path(std::string_view name, Site site) {
    std::string relative(name);
    std::ranges::replace(relative, '\\', '/');
    return (std::filesystem::path(site.file).parent_path() / relative).string();
}

std::filesystem::path find_on_disk(const std::filesystem::path& path) { return path; }

}  // namespace argand
