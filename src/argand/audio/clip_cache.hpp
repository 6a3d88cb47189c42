#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "argand/audio/clip.hpp"
#include "argand/audio/polling.hpp"

namespace argand::audio {

/// A file that cannot be played has no clip, unless an earlier save of it could.
struct LoadedClip {
    SharedClip clip{};
    std::string problem{};  ///< For the caller to put the file's name before. It is empty if there is none.
};

/// Decodes sound effects on a thread of its own, and again when their files are saved. No call waits for it.
class ClipCache {
public:
    using Use = std::function<void(const LoadedClip&)>;

    void preload(const std::string& path) { with_clip(path, nullptr); }
    /// Calls `use` now if the clip is ready. Otherwise the cache's thread calls the latest one when it is.
    void with_clip(const std::string& path, Use use);

private:
    struct Entry {
        std::optional<LoadedClip> loaded;
        Use waiting;
        FilePoll poll;  ///< Only the thread touches this.
    };
    using Entries = std::map<std::string, Entry>;

    void run(const std::stop_token& stop);
    Entries::value_type* most_urgent();
    void refresh(const std::string& path, Entry& entry, std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;  ///< Guards the entries, and is never held while a file is touched.
    std::condition_variable_any wake_;
    Entries entries_;
    std::jthread thread_;
};

}  // namespace argand::audio
