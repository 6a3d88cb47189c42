#include "app/replay/data_files.hpp"

#include "app/loader/source.hpp"
#include "argand/asset_files/disk.hpp"
#include "argand/platform/file_reading.hpp"

namespace argand::app {
namespace fs = std::filesystem;

void DataFiles::serve(const Snapshot& snapshot, const fs::path& root) {
    const std::scoped_lock lock(mutex_);
    files_.insert(snapshot.data.begin(), snapshot.data.end());
    roots_.push_back(root);
    working_folder_ = snapshot.working_folder;
}

fs::path DataFiles::original_of(const fs::path& path) const {
    const fs::path absolute = fs::absolute(path);
    for (const fs::path& root : roots_)
        if (is_within(absolute, root)) return absolute.native().substr(root.native().size());
    return working_folder_.empty() ? absolute : working_folder_ / path;
}

std::string DataFiles::read(const fs::path& path, std::size_t limit) {
    const std::scoped_lock lock(mutex_);
    const fs::path original = original_of(path), name = original.lexically_normal();
    if (const auto known = files_.find(name); known != files_.end()) return known->second;
    // 0.1.0 did not keep its working folder, so a relative path may have meant the present one.
    const bool as_given = working_folder_.empty() || (!stamp_of(original).exists() && stamp_of(path).exists());
    unreadable_.insert(name);
    std::string bytes = read_from_disk(as_given ? path : original, limit);
    unreadable_.erase(name);
    from_disk_.push_back(name);
    return files_[name] = std::move(bytes);
}

FileContents DataFiles::files() const {
    const std::scoped_lock lock(mutex_);
    return files_;
}

std::string DataFiles::bytes_of(const fs::path& file) const {
    const std::scoped_lock lock(mutex_);
    return files_.at(file);
}

Paths DataFiles::from_disk(std::size_t skipped) const {
    const std::scoped_lock lock(mutex_);
    return {from_disk_.begin() + static_cast<std::ptrdiff_t>(skipped), from_disk_.end()};
}

std::set<fs::path> DataFiles::unreadable() const {
    const std::scoped_lock lock(mutex_);
    return unreadable_;
}

}  // namespace argand::app
