#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include "argand/asset_files/source.hpp"

// For the threads that serve the mixer.
namespace argand::audio {

inline constexpr std::chrono::milliseconds poll_period(50);

/// Sleeps, but is false as soon as a stop is requested.
inline bool rest(const std::stop_token& stop, std::chrono::milliseconds time) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    return !std::condition_variable_any().wait_for(lock, stop, time, [&] { return stop.stop_requested(); });
}

/// Tells when to read a file.
class FilePoll {
public:
    /// True at first, and then once for each change that has stood since the last call, as a finished save does.
    bool is_due(const std::string& path) {
        const FileStamp stamp = asset_stamp(path);
        const bool steady = std::exchange(seen_, stamp).value_or(stamp) == stamp;
        return steady && std::exchange(read_, stamp) != stamp;
    }

private:
    std::optional<FileStamp> seen_;
    std::optional<FileStamp> read_;
};

}  // namespace argand::audio
