#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "argand/platform/locks.hpp"

namespace argand::app {

/// A folder of entries that only this user can reach. Any number of programs may share it.
class Cache {
public:
    static constexpr std::uintmax_t default_capacity = std::uintmax_t{512} << 20;

    /// Creates the folder. One that cannot be made, or that is another user's, is an Error that says what to do.
    explicit Cache(std::filesystem::path root = default_root(), std::uintmax_t capacity = default_capacity);

    /// $XDG_CACHE_HOME/argand, or ~/.cache/argand if that variable is not an absolute path.
    [[nodiscard]] static std::filesystem::path default_root();

    /// Whether it is named as entries are.
    [[nodiscard]] static bool is_entry(const std::filesystem::path& path);

    /// The folder of an entry, which may not exist yet. Asking for it counts as using it.
    [[nodiscard]] std::filesystem::path entry(std::string_view kind, std::uint64_t key) const;

    /// Creates the entry and waits until nobody else is writing it. It is ours while the result lives.
    [[nodiscard]] FileLock lock(const std::filesystem::path& entry) const;

    /// Removes the entries that have gone unused the longest, until the rest fit. Those of the last minute stay.
    /// It reads the whole folder, so it does nothing if that was done within the last minute.
    void trim() const;

private:
    [[nodiscard]] std::filesystem::path entries() const { return root_ / "entries"; }
    [[noreturn]] void fail(std::string_view cause) const;

    std::filesystem::path root_;
    std::uintmax_t capacity_;
};

}  // namespace argand::app
