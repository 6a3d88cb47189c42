#pragma once

#include <chrono>
#include <filesystem>
#include <map>

#include "argand/platform/file_reading.hpp"

namespace argand::app::workbench {

/// Notices saves. It goes by name, so an editor may write in place or rename a new file over the old.
class FileWatcher {
public:
    /// Forgets all files. Those added from now on count as saved if they change after this moment.
    void restart();
    void add(const std::filesystem::path& file);

    /// Whether a file has changed, and all have then stood still since the last call: a save may take several steps.
    [[nodiscard]] bool saw_save();

private:
    std::chrono::system_clock::time_point since_ = std::chrono::system_clock::now();
    std::map<std::filesystem::path, FileStamp> stamps_;
    bool changed_ = false;
};

}  // namespace argand::app::workbench
