#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>

// All that the simulation needs of the system, and so the only part of this folder in libargand-core.
namespace argand {

/// The bytes of a regular file of at most `limit` bytes. Otherwise throws an Error with the path and the cause.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Tells one version of a file from the next without reading it. It is all zero for a missing file.
struct FileStamp {
    std::uintmax_t file_id = 0;  ///< Tells the file from another that has taken its name.
    std::uintmax_t size = 0;
    std::chrono::nanoseconds changed{};  ///< Since 1970. Unlike the time of writing, no program can set it back.

    bool operator==(const FileStamp&) const = default;
    [[nodiscard]] bool exists() const { return *this != FileStamp{}; }
    [[nodiscard]] bool is_after(std::chrono::system_clock::time_point time) const {
        return changed > time.time_since_epoch();
    }
};

[[nodiscard]] FileStamp stamp_of(const char* path);
[[nodiscard]] FileStamp stamp_of(const std::filesystem::path& path);

}  // namespace argand
