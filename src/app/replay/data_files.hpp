#pragma once

#include <filesystem>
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

    [[nodiscard]] const FileContents& files() const { return files_; }
    /// Those of `files()` that came from the disk, in the order in which they did.
    [[nodiscard]] const Paths& from_disk() const { return from_disk_; }
    /// Those that were asked for, and were neither served nor readable.
    [[nodiscard]] const std::set<std::filesystem::path>& unreadable() const { return unreadable_; }

private:
    [[nodiscard]] std::filesystem::path original_of(const std::filesystem::path& path) const;

    FileContents files_;
    Paths from_disk_;
    std::set<std::filesystem::path> unreadable_;
    Paths roots_;
    std::filesystem::path working_folder_;  ///< The snapshot's, if there is one.
};

}  // namespace argand::app
