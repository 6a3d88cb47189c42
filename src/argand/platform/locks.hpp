#pragma once

#include <filesystem>
#include <optional>
#include <system_error>

#include "argand/platform/handle.hpp"

// Locks between programs. They bind only those who ask for them, and the system lets go however a program ends.
namespace argand {

/// Holds a file or a folder while it lives.
struct FileLock {
    Handle held;
    std::error_code failure{};  ///< Why nothing is held.
};

/// Makes the folder, and waits until nobody else holds it. It never throws: where the file system has no locks, most
/// callers would rather save without one than not save.
[[nodiscard]] FileLock lock_folder(const std::filesystem::path& folder);

/// Never waits. Nothing if the file or folder is held, is missing, or cannot be locked.
[[nodiscard]] std::optional<FileLock> try_lock(const std::filesystem::path& path);

}  // namespace argand
