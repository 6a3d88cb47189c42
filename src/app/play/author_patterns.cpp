#include "app/play/author_patterns.hpp"

#include <fmt/format.h>

#include <span>

#include "app/catalogue/released.hpp"
#include "app/loader/snapshot_file.hpp"
#include "app/replay/open.hpp"
#include "app/replay/patterns.hpp"

namespace argand::app {
namespace {

constexpr const char* snapshot_attachment = "snapshot";

std::optional<Snapshot> snapshot_in(const JournalContents& journal) {
    if (journal.attachments.empty()) return std::nullopt;
    Snapshot snapshot = parse_snapshot(journal.attachments.front().bytes, snapshot_attachment);
    for (const Attachment& file : std::span(journal.attachments).subspan(1)) snapshot.data[file.name] = file.bytes;
    return snapshot;
}

LoadedPattern load_again(const PatternId& id, Recorder& recorder) {
    if (const std::optional<Snapshot>& snapshot = recorder.snapshot)
        return load_snapshot(*snapshot,
                             [&](const std::filesystem::path& root) { recorder.data.serve(*snapshot, root); });
    if (const Shipped* shipped = find_shipped_by_hash(id.hash)) return load_pattern(shipped->name);
    throw Error(fmt::format("it is of \"{}\", as another version of Argand shipped it", id.name));
}

}  // namespace

LoadedPattern AuthorPatterns::load(const std::string& name) {
    LoadedPattern loaded = load_pattern(name);
    recorder_.snapshot = loaded.snapshot;
    return loaded;
}

std::unique_ptr<ReplayPlayback> AuthorPatterns::open(const std::filesystem::path& file) {
    return std::make_unique<ReplayPlayer>(open_replay(file));
}

Replay AuthorPatterns::recover(const JournalContents& journal) {
    Recorder recorder;
    recorder.snapshot = snapshot_in(journal);
    std::vector<NamedPattern> patterns;
    patterns.reserve(journal.opening.patterns.size());
    for (const PatternId& id : journal.opening.patterns) patterns.push_back({id, load_again(id, recorder).pattern});
    Replay replay = run_again(journal, std::move(patterns), rules_for(journal.opening));
    if (const std::optional<std::string> failure = recorder.keep(replay)) fmt::print(stderr, "{}\n", *failure);
    return replay;
}

std::vector<Attachment> AuthorPatterns::attachments(std::size_t known) {
    if (!recorder_.snapshot) return {};
    std::vector<Attachment> fresh;
    if (known == 0) fresh.push_back({snapshot_attachment, store_snapshot(*recorder_.snapshot)});
    const DataFiles& data = recorder_.data;
    for (const std::filesystem::path& file : std::span(data.from_disk()).subspan(known == 0 ? 0 : known - 1))
        fresh.push_back({file.string(), data.files().at(file)});
    return fresh;
}

}  // namespace argand::app
