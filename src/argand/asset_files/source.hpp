#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "argand/platform/file_reading.hpp"

// Every data file that a pattern names, a sheet or a BulletML file, is read here and nowhere else.
namespace argand {

/// As `read_file`, unless there is an AssetSource.
[[nodiscard]] std::string read_asset(const std::filesystem::path& path, std::size_t limit);

/// It changes whenever `read_asset` may give other bytes.
[[nodiscard]] FileStamp asset_stamp(const std::filesystem::path& path);

/// The newest of these that lives stands in for the disk, on every thread. Make and destroy one while no world steps.
class AssetSource {
public:
    AssetSource();
    AssetSource(const AssetSource&) = delete;
    AssetSource& operator=(const AssetSource&) = delete;
    virtual ~AssetSource();

    /// One path must always give the same bytes. Calls never overlap.
    [[nodiscard]] virtual std::string read(const std::filesystem::path& path, std::size_t limit) = 0;
};

}  // namespace argand
