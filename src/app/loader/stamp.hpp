#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>

namespace argand::app {

/// What a file's status tells of its content. It changes with every write or replacement,
/// also with one that puts the old modification time back. A missing file has the default value.
struct Stamp {
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    std::int64_t changed = 0;  ///< Nanoseconds on the system clock.

    friend bool operator==(const Stamp&, const Stamp&) = default;
    [[nodiscard]] bool exists() const { return *this != Stamp{}; }
    [[nodiscard]] bool is_after(std::chrono::system_clock::time_point time) const {
        return std::chrono::nanoseconds(changed) > time.time_since_epoch();
    }
};

[[nodiscard]] std::string to_text(const Stamp& stamp);

[[nodiscard]] Stamp stamp_of(const char* file);
[[nodiscard]] inline Stamp stamp_of(const std::filesystem::path& file) { return stamp_of(file.c_str()); }

}  // namespace argand::app
