#include "app/loader/archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <functional>

#include "app/loader/old_cache.hpp"
#include "app/loader/snapshot_file.hpp"
#include "app/loader/source.hpp"
#include "argand/base/digest.hpp"
#include "argand/platform/files.hpp"
#include "argand/platform/locks.hpp"
#include "argand/replay/kept_sources.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

Paths newest_first(Paths files) {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    std::error_code removed_meanwhile;
    for (fs::path& file : files) dated.emplace_back(fs::last_write_time(file, removed_meanwhile), std::move(file));
    std::ranges::sort(dated, std::greater());
    std::ranges::transform(dated, files.begin(), [](auto& pair) { return std::move(pair.second); });
    return files;
}

void trim_recent(const fs::path& folder) {
    Paths files = visible_files_in(folder);
    if (files.size() <= max_recent_snapshots) return;
    files = newest_first(std::move(files));
    for (; files.size() > max_recent_snapshots / 2; files.pop_back()) fs::remove(files.back());
}

// This file names a snapshot. Its own name outlives any change of the replay's name, place or format.
fs::path index_file(const Replay& replay, std::uint64_t hash) {
    Digest digest;
    digest.add(hash, replay.date, replay.start.setup.seed, replay.last_frame(), replay.summary.hash);
    for (const std::uint64_t checkpoint : replay.checkpoints) digest.add(checkpoint);
    return kept_sources::folder() / fmt::format("replays/{:016x}", digest.value());
}

std::string keep_permanently(const Snapshot& snapshot) {
    return kept_sources::add(kept_sources::permanent_folder(snapshot.hash()), store_snapshot(snapshot));
}

Snapshot read_snapshot_of(std::uint64_t hash, const fs::path& file) {
    Snapshot snapshot = read_snapshot(file);
    if (snapshot.hash() != hash) throw Error(file.string() + ": it is damaged");
    return snapshot;
}

bool has_other_data(const std::optional<Snapshot>& kept, const Snapshot& snapshot) {
    constexpr auto bytes = &FileContents::value_type::second;
    return kept && !std::ranges::equal(kept->data, snapshot.data, {}, bytes, bytes);
}

void supply_lost_data(std::vector<Snapshot>& snapshots) {
    FileContents lost;
    for (const Snapshot& snapshot : snapshots)
        for (const auto& file : snapshot.data)
            if (!stamp_of(file.first).exists()) lost.insert(file);
    for (Snapshot& snapshot : snapshots) snapshot.data.insert(lost.begin(), lost.end());
}

}  // namespace

void keep_recent(const Snapshot& snapshot) try {
    const fs::path file = kept_sources::recent_file(snapshot.hash());
    const bool is_new = !fs::exists(file);
    kept_sources::write(file, store_snapshot(snapshot));
    fs::last_write_time(file, fs::file_time_type::clock::now());
    if (is_new) trim_recent(file.parent_path());
} catch (const std::runtime_error&) {
    // The pattern runs all the same, and whoever records it is told.
}

void keep_for(const Replay& replay, const Snapshot& snapshot) {
    kept_sources::write(index_file(replay, snapshot.hash()), keep_permanently(snapshot));
}

void keep_for_new(Replay& replay, const Snapshot& snapshot) {
    const std::uint64_t hash = snapshot.hash();
    const std::string name = keep_permanently(snapshot);
    const FileLock lock = lock_folder(kept_sources::permanent_folder(hash));
    while (has_other_data(kept_for(replay, hash), snapshot)) ++replay.date;
    kept_sources::write(index_file(replay, hash), name);
}

std::optional<Snapshot> kept_for(const Replay& replay, std::uint64_t hash) try {
    const fs::path index = index_file(replay, hash);
    if (!stamp_of(index).exists()) return std::nullopt;
    return read_snapshot_of(hash, kept_sources::permanent_folder(hash) / read_file(index, 64));
} catch (const Error& failure) {
    fmt::print(stderr, "A replay's kept sources cannot be used: {}\n", failure.what());
    return std::nullopt;
}

std::vector<Snapshot> snapshots_of(std::uint64_t hash) {
    Paths files = newest_first(visible_files_in(kept_sources::permanent_folder(hash)));
    files.insert(files.begin(), kept_sources::recent_file(hash));
    std::vector<Snapshot> snapshots;
    for (const fs::path& file : files) try {
            snapshots.push_back(read_snapshot_of(hash, file));
        } catch (const Error&) {  // The others may do.
        }
    if (std::optional<Snapshot> old = snapshot_in_old_cache(hash)) snapshots.push_back(std::move(*old));
    supply_lost_data(snapshots);
    return snapshots;
}

void take_over_old_cache() try {
    static std::atomic_flag tried;
    if (!tried.test_and_set()) empty_old_cache([](const Snapshot& snapshot) { keep_permanently(snapshot); });
} catch (const std::runtime_error& failure) {
    fmt::print(stderr, "The sources that Argand 0.1.0 kept for your replays are still in its cache: {}\n",
               failure.what());
}

}  // namespace argand::app
