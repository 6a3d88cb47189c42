#include "app/workbench/file_watcher.hpp"

#include <utility>

namespace argand::app::workbench {

void FileWatcher::restart() { *this = {}; }

void FileWatcher::add(const std::filesystem::path& file) {
    const FileStamp stamp = stamp_of(file);
    // A stamp from the future comes from another machine's clock, and would look like a save for ever.
    const bool is_recent = stamp.is_after(since_) && !stamp.is_after(std::chrono::system_clock::now());
    if (stamps_.emplace(file, stamp).second && is_recent) changed_ = true;
}

bool FileWatcher::saw_save() {
    bool moving = false;
    for (auto& [file, stamp] : stamps_) {
        const FileStamp now = stamp_of(file);
        moving = std::exchange(stamp, now) != now || moving;
    }
    changed_ = changed_ || moving;
    return changed_ && !moving;
}

}  // namespace argand::app::workbench
