#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "argand/asset_files/source.hpp"
#include "argand/base/digest.hpp"

namespace argand {

/// What has been made of each of some asset files. Any thread may ask.
template <class Value>
class FileCache {
public:
    /// `parse(bytes)` of the file as it is now. It is called again only if the bytes have changed, and must not use
    /// this cache. What it or `read_asset` throws passes through.
    template <class Parse>
    [[nodiscard]] std::shared_ptr<const Value> get(const std::filesystem::path& path, std::size_t limit, Parse parse) {
        const FileStamp stamp = asset_stamp(path);
        const std::scoped_lock lock(mutex_);
        Entry& entry = by_file_[path.string()];
        if (entry.stamp == stamp) return entry.value;
        const bool settled = is_settled(stamp);
        const std::string bytes = read_asset(path, limit);
        const std::uint64_t hash = Digest().add(std::string_view(bytes)).value();
        if (!entry.value || entry.hash != hash) entry.value = std::make_shared<Value>(parse(std::string_view(bytes)));
        entry.hash = hash;
        entry.stamp = settled ? std::optional(stamp) : std::nullopt;
        return entry.value;
    }

    /// Those of which something has been made.
    [[nodiscard]] std::vector<std::string> files() {
        const std::scoped_lock lock(mutex_);
        std::vector<std::string> files;
        for (const auto& [file, entry] : by_file_)
            if (entry.value) files.push_back(file);
        return files;
    }

private:
    struct Entry {
        std::optional<FileStamp> stamp;  // None while the file could still change and keep its stamp.
        std::uint64_t hash = 0;
        std::shared_ptr<const Value> value;
    };

    // A file system's clock ticks as seldom as every two seconds, and two writes within one tick leave one stamp.
    static bool is_settled(const FileStamp& stamp) {
        return std::chrono::system_clock::now().time_since_epoch() - stamp.changed > std::chrono::seconds(2);
    }

    std::mutex mutex_;
    std::map<std::string, Entry> by_file_;
};

}  // namespace argand
