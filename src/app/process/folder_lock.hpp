#pragma once

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <filesystem>

#include "app/process/descriptor.hpp"

namespace argand::app {

/// Makes the folder, waits until no other program holds it, and holds it while the result lives.
/// Where the file system has no locks, saving without one is better than not saving.
[[nodiscard]] inline Descriptor lock_folder(const std::filesystem::path& folder) {
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(folder, reported_by_the_write);
    Descriptor opened(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    while (flock(opened.get(), LOCK_EX) != 0 && errno == EINTR) continue;
    return opened;
}

}  // namespace argand::app
