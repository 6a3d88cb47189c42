#include "app/loader/cache.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <vector>

#include "argand/base/error.hpp"
#include "argand/base/files.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr std::chrono::minutes grace(1);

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

Descriptor open_folder(const fs::path& folder) {
    return Descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

void remove_unless_in_use(const Usage& usage) {
    if (fs::file_time_type::clock::now() - usage.last_used < grace) return;
    std::error_code ignored;
    const Descriptor folder = open_folder(usage.entry);
    if (flock(folder.get(), LOCK_EX | LOCK_NB) == 0) fs::remove_all(usage.entry, ignored);
}

// Whether the time of grace has passed since any program last got a yes.
bool take_turn(const fs::path& marker) {
    std::error_code missing;
    const fs::file_time_type last = fs::last_write_time(marker, missing);
    if (!missing && std::chrono::abs(fs::file_time_type::clock::now() - last) < grace) return false;
    const Descriptor file(open(marker.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    futimens(file.get(), nullptr);
    return true;
}

}  // namespace

Cache::Cache(fs::path root, std::uintmax_t capacity) : root_(std::move(root)), capacity_(capacity) {
    std::error_code failure;
    fs::create_directories(root_.parent_path(), failure);
    if (mkdir(root_.c_str(), S_IRWXU) != 0 && errno != EEXIST) fail(failure ? failure.message() : std::strerror(errno));
    struct stat status {};
    if (stat(root_.c_str(), &status) != 0 || !S_ISDIR(status.st_mode)) fail("it is not a folder");
    if (status.st_uid != geteuid()) fail("it belongs to another user");
    if ((status.st_mode & (S_IRWXG | S_IRWXO)) != 0 && chmod(root_.c_str(), S_IRWXU) != 0) fail(std::strerror(errno));
    if (mkdir(entries().c_str(), S_IRWXU) != 0 && errno != EEXIST) fail(std::strerror(errno));
}

fs::path Cache::default_root() {
    if (fs::path root = xdg_folder("XDG_CACHE_HOME", ".cache"); !root.empty()) return root;
    throw Error("there is no place for the cache; set XDG_CACHE_HOME to a folder that you can write to");
}

bool Cache::is_entry(const fs::path& path) {
    const std::string name = path.filename().string();
    return name.size() > 17 && name.find_last_not_of("0123456789abcdef") == name.size() - 17;
}

fs::path Cache::entry(std::string_view kind, std::uint64_t key) const {
    fs::path folder = entries() / fmt::format("{}-{:016x}", kind, key);
    utimensat(AT_FDCWD, folder.c_str(), nullptr, 0);
    return folder;
}

Descriptor Cache::lock(const fs::path& entry) const {
    for (;;) {
        if (mkdir(entry.c_str(), S_IRWXU) != 0 && errno != EEXIST) fail(std::strerror(errno));
        Descriptor folder = open_folder(entry);
        struct stat status {};
        if (folder.get() < 0 || flock(folder.get(), LOCK_EX) != 0 || fstat(folder.get(), &status) != 0)
            fail(std::strerror(errno));
        if (status.st_nlink > 0) return folder;  // Otherwise it was trimmed while we waited.
    }
}

void Cache::trim() const {
    if (!take_turn(root_ / "trimmed")) return;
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
