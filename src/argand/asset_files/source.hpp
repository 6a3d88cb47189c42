#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "argand/platform/file_reading.hpp"

// Every data file that a pattern names is read here and nowhere else. Any thread may call these.
namespace argand {

/// As `read_from_disk`, unless an AssetSource is in use.
[[nodiscard]] std::string read_asset(const std::filesystem::path& path, std::size_t limit);

/// It changes whenever `read_asset` may give other bytes.
[[nodiscard]] FileStamp asset_stamp(const std::filesystem::path& path);

/// Every path that this process has given to `read_asset`, whether or not it could be read.
[[nodiscard]] std::vector<std::string> assets_asked_for();

/// Stands in for the disk. Its calls never overlap.
class AssetSource {
public:
    AssetSource() = default;
    AssetSource(const AssetSource&) = delete;
    AssetSource& operator=(const AssetSource&) = delete;
    virtual ~AssetSource() = default;

    [[nodiscard]] virtual std::string read(const std::filesystem::path& path, std::size_t limit) = 0;
    /// Without one, a path must always give the same bytes.
    [[nodiscard]] virtual std::optional<FileStamp> stamp(const std::filesystem::path&) { return std::nullopt; }
};

/// The source of the newest of these that lives is in use, on every thread. Make and destroy one while no world steps.
class AssetSourceInUse {
public:
    explicit AssetSourceInUse(AssetSource& source);
    AssetSourceInUse(const AssetSourceInUse&) = delete;
    AssetSourceInUse& operator=(const AssetSourceInUse&) = delete;
    ~AssetSourceInUse();

private:
    AssetSource& source_;
};

}  // namespace argand
