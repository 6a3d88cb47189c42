#include "app/workbench/shown_assets.hpp"

#include <utility>

#include "argand/asset_files/disk.hpp"

namespace argand::app::workbench {
namespace fs = std::filesystem;

void ShownAssets::renew() {
    const std::scoped_lock lock(mutex_);
    std::erase_if(shown_, [this](const auto& file) {
        const bool has_changed = file.second.stamp != stamp_of(find_on_disk(file.first));
        if (has_changed) replaced_[file.first] = file.second;
        return has_changed;
    });
}

void ShownAssets::begin_drawing() {
    const std::scoped_lock lock(mutex_);
    last_read_.clear();
}

bool ShownAssets::fall_back() {
    const std::scoped_lock lock(mutex_);
    auto earlier = replaced_.extract(last_read_);
    if (earlier) shown_[last_read_] = std::move(earlier.mapped());
    return !earlier.empty();
}

std::string ShownAssets::read(const fs::path& path, std::size_t limit) {
    const std::scoped_lock lock(mutex_);
    if (std::this_thread::get_id() == drawing_thread_) last_read_ = path;
    if (!shown_.contains(path))
        shown_.emplace(path, Version{stamp_of(find_on_disk(path)), read_from_disk(path, limit)});
    return shown_[path].bytes;
}

std::optional<FileStamp> ShownAssets::stamp(const fs::path& path) {
    const std::scoped_lock lock(mutex_);
    const auto known = shown_.find(path);
    return known == shown_.end() ? stamp_of(find_on_disk(path)) : known->second.stamp;
}

}  // namespace argand::app::workbench
