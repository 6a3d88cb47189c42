#include "app/loader/cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <vector>

#include "argand/base/error.hpp"
#include "argand/platform/files.hpp"
#include "argand/platform/folders.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr std::chrono::minutes grace_period(1);

struct Usage {
    fs::path entry;
    fs::file_time_type last_used;
    std::uintmax_t bytes = 0;
};

// Another program may be writing or removing the entry meanwhile, so failures only make the figure smaller.
Usage usage_of(const fs::path& entry) {
    constexpr std::uintmax_t block = 4096;
    std::error_code failure;
    Usage usage{entry, fs::last_write_time(entry, failure), block};
    for (fs::recursive_directory_iterator file(entry, failure); !failure && file != end(file);
         file.increment(failure)) {
        std::error_code no_size;
        const std::uintmax_t size = file->file_size(no_size);
        usage.bytes += block + (no_size ? 0 : size);
    }
    return usage;
}

void remove_unless_in_use(const Usage& usage) {
    if (fs::file_time_type::clock::now() - usage.last_used < grace_period) return;
    std::error_code ignored;
    if (const std::optional<FileLock> lock = try_lock(usage.entry)) fs::remove_all(usage.entry, ignored);
}

// True at most once in each grace period, among all the programs that share the marker.
bool is_trim_due(const fs::path& marker) {
    std::error_code missing;
    const fs::file_time_type last = fs::last_write_time(marker, missing);
    if (!missing && std::chrono::abs(fs::file_time_type::clock::now() - last) < grace_period) return false;
    if (!touch(marker)) std::ofstream{marker};
    return true;
}

}  // namespace

Cache::Cache(fs::path root, std::uintmax_t capacity) : root_(std::move(root)), capacity_(capacity) {
    try {
        make_private_folder(root_);
        make_private_folder(entries());
    } catch (const Error& cause) {
        fail(cause.what());
    }
}

fs::path Cache::default_root() {
    if (fs::path root = user_cache_folder(); !root.empty()) return root;
    throw Error("there is no place for the cache; set XDG_CACHE_HOME to a folder that you can write to");
}

bool Cache::is_entry(const fs::path& path) {
    const std::string name = path.filename().string();
    return name.size() > 17 && name.find_last_not_of("0123456789abcdef") == name.size() - 17;
}

fs::path Cache::entry(std::string_view kind, std::uint64_t key) const {
    fs::path folder = entries() / fmt::format("{}-{:016x}", kind, key);
    touch(folder);
    return folder;
}

FileLock Cache::lock(const fs::path& entry) const {
    FileLock lock = lock_folder(entry);
    if (lock.failure) fail(lock.failure.message());
    return lock;
}

void Cache::trim() const {
    if (!is_trim_due(root_ / "trimmed")) return;
    std::vector<Usage> usages;
    for (const fs::path& entry : fs::directory_iterator(entries()))
        if (is_entry(entry)) usages.push_back(usage_of(entry));
    std::ranges::sort(usages, std::greater(), &Usage::last_used);
    std::uintmax_t total = 0;
    for (const Usage& usage : usages) {
        total += usage.bytes;
        if (total > capacity_) remove_unless_in_use(usage);
    }
}

void Cache::fail(std::string_view cause) const {
    throw Error(fmt::format("{}: cannot use it as the cache: {}; set XDG_CACHE_HOME to a folder that you can write to",
                            root_.string(), cause));
}

}  // namespace argand::app
