#include "argand/platform/locks.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>

namespace argand {
namespace {

// Whoever held it last may have removed it between our opening and our locking.
bool was_removed(const Handle& file) {
    struct stat status{};
    return fstat(file.native(), &status) == 0 && status.st_nlink == 0;
}

bool wait_for_lock(const Handle& file) {
    while (flock(file.native(), LOCK_EX) != 0)
        if (errno != EINTR) return false;
    return true;
}

}  // namespace

FileLock lock_folder(const std::filesystem::path& folder) {
    for (;;) {
        std::error_code not_made;
        std::filesystem::create_directories(folder, not_made);
        if (not_made) return {Handle(), not_made};
        Handle opened(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
        if (!opened || !wait_for_lock(opened)) return {Handle(), {errno, std::generic_category()}};
        if (!was_removed(opened)) return {std::move(opened)};
    }
}

std::optional<FileLock> try_lock(const std::filesystem::path& path) {
    Handle opened(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (!opened || flock(opened.native(), LOCK_EX | LOCK_NB) != 0 || was_removed(opened)) return std::nullopt;
    return FileLock{std::move(opened)};
}

}  // namespace argand
