#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "argand/asset_files/source.hpp"

namespace argand::app::workbench {

/// The asset files as the window draws and plays them. A saved file takes effect only with a version of the pattern
/// that has loaded, and one that then cannot be drawn gives way to what it replaced.
class ShownAssets final : public AssetSource {
public:
    /// Takes up the files that have changed on the disk.
    void renew();

    /// Call before each attempt at drawing.
    void begin_drawing();
    /// If that attempt failed on a file that has an earlier version, goes back to it until the next `renew`.
    [[nodiscard]] bool fall_back();

    [[nodiscard]] std::string read(const std::filesystem::path& path, std::size_t limit) override;
    [[nodiscard]] std::optional<FileStamp> stamp(const std::filesystem::path& path) override;

private:
    struct Version {
        FileStamp stamp;
        std::string bytes;
    };

    std::mutex mutex_;
    std::map<std::filesystem::path, Version> shown_;
    std::map<std::filesystem::path, Version> replaced_;
    std::filesystem::path last_read_;
    std::thread::id drawing_thread_ = std::this_thread::get_id();
    AssetSourceInUse in_use_{*this};
};

}  // namespace argand::app::workbench
