#pragma once

#include <filesystem>
#include <mutex>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "app/loader/snapshot.hpp"
#include "argand/asset_files/source.hpp"

namespace argand::app {

/// While this lives, each data file is read from the disk at most once, so that a run sees one version of it.
/// It knows a file by its original absolute path.
class DataFiles final : public AssetSource {
public:
    /// From now on the snapshot's data files stand in for the originals. `root` is where its sources were unpacked.
    void serve(const Snapshot& snapshot, const std::filesystem::path& root);

    [[nodiscard]] std::string read(const std::filesystem::path& path, std::size_t limit) override;

    // These give copies, since the threads that play sound may be reading more.
    [[nodiscard]] FileContents files() const;
    [[nodiscard]] std::string bytes_of(const std::filesystem::path& file) const;
    /// Those of `files()` that came from the disk, in the order in which they did, but for the first so many.
    [[nodiscard]] Paths from_disk(std::size_t skipped) const;
    /// Those that were asked for, and were neither served nor readable.
    [[nodiscard]] std::set<std::filesystem::path> unreadable() const;

private:
    [[nodiscard]] std::filesystem::path original_of(const std::filesystem::path& path) const;

    mutable std::mutex mutex_;
    FileContents files_;
    Paths from_disk_;
    std::set<std::filesystem::path> unreadable_;
    Paths roots_;
    std::filesystem::path working_folder_;  ///< The snapshot's, if there is one.
    AssetSourceInUse in_use_{*this};
};

}  // namespace argand::app
