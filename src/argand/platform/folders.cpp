#include "argand/platform/folders.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "argand/base/error.hpp"
#include "argand/platform/environment.hpp"

namespace argand {
namespace fs = std::filesystem;
namespace {

fs::path folder_by_xdg(const char* variable, const char* in_home) {
    if (const fs::path named = environment(variable); named.is_absolute()) return named / "argand";
    const fs::path home = environment("HOME");
    return home.empty() ? home : fs::absolute(home) / in_home / "argand";
}

}  // namespace

fs::path user_cache_folder() { return folder_by_xdg("XDG_CACHE_HOME", ".cache"); }

fs::path user_data_folder() { return folder_by_xdg("XDG_DATA_HOME", ".local/share"); }

void drop_relative_folder_variables() {
    for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        if (!environment(name).starts_with('/')) unsetenv(name);
}

void make_private_folder(const fs::path& folder) {
    std::error_code failure;
    fs::create_directories(folder.parent_path(), failure);
    if (mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST)
        throw Error(failure ? failure.message() : std::strerror(errno));
    struct stat status{};
    if (stat(folder.c_str(), &status) != 0 || !S_ISDIR(status.st_mode)) throw Error("it is not a folder");
    if (status.st_uid != geteuid()) throw Error("it belongs to another user");
    const bool is_open_to_others = (status.st_mode & (S_IRWXG | S_IRWXO)) != 0;
    if (is_open_to_others && chmod(folder.c_str(), S_IRWXU) != 0) throw Error(std::strerror(errno));
}

}  // namespace argand
