#include "app/cli/new_files.hpp"

#include <fmt/format.h>

#include "app/loader/toolchain.hpp"

namespace argand::app {
namespace fs = std::filesystem;

void require_plain_name(const std::string& name, const char* kind) {
    const std::string last = fs::path(name).filename().string();
    if (last.empty() || last.starts_with('.') || last.find_first_of("\"\\\n\r") != std::string::npos)
        throw Error(fmt::format("{}: a {}'s name must not be empty, start with a dot, or hold \" or \\", name, kind));
}

bool is_taken(const fs::path& path) {
    std::error_code unreadable;
    return fs::exists(fs::symlink_status(path, unreadable));
}

void require_free(const fs::path& path) {
    if (is_taken(path))
        throw Error(fmt::format("{}: it exists, so nothing was written; choose another name", path.string()));
}

void create_folder(const fs::path& folder) {
    std::error_code failure;
    if (!folder.empty()) fs::create_directories(folder, failure);
    if (failure) throw Error(fmt::format("{}: cannot create it: {}", folder.string(), failure.message()));
}

std::string editor_flags() {
    return fmt::format("-xc++\n-std=c++20\n-ffp-contract=off\n-I{}\n", find_engine().headers.string());
}

}  // namespace argand::app
