#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "app/loader/compiler.hpp"
#include "app/loader/recipe.hpp"

namespace argand::app {

/// Files' bytes, by their absolute paths.
using FileContents = std::map<std::filesystem::path, std::string>;

struct SourceFile {
    std::filesystem::path path;  ///< Absolute, but otherwise as the compiler spelled it.
    std::string text;
};

/// All that it takes to run one version of a user's pattern again, whatever becomes of its files.
struct Snapshot {
    std::vector<SourceFile> sources;  ///< The pattern's file, then its own headers; or all of a game's.
    /// The symbolic links on the way to those, and where each leads in the end.
    std::map<std::filesystem::path, std::filesystem::path> links{};
    std::filesystem::path working_folder{};
    CompilerChoice compiler{};
    /// If not, `compiler` has only the folders in which the headers must have been found.
    bool knows_compiler = true;
    FileContents data{};   ///< The assets and BulletML files that it read.
    Paths game_sources{};  ///< Of a game, those of `sources` that are compiled apart. A pattern has none.

    [[nodiscard]] const std::filesystem::path& file() const { return sources.front().path; }
    /// What a replay knows it by: the content hash of the sources' text, one after another.
    [[nodiscard]] std::uint64_t hash() const;
};

/// Reads the sources as they are now.
[[nodiscard]] Snapshot take_snapshot(const Paths& sources);

/// A snapshot's sources as files in the cache. They lie below `root` as the originals lay below /.
struct Unpacked {
    std::filesystem::path root;
    std::filesystem::path file;
    CompilerChoice compiler;  ///< It looks for headers below `root`.
    Paths game_sources{};
};

[[nodiscard]] Unpacked unpack(const Snapshot& snapshot, const Cache& cache);

}  // namespace argand::app
