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
    for (const Attachment& file : std::span(journal.attachments).subspan(1))
        snapshot.data[file.name] = read_data_file(file.bytes);
    return snapshot;
}

LoadedPattern load_again(const PatternId& id, Recorder& recorder) {
    if (const std::optional<Snapshot>& snapshot = recorder.snapshot)
        return load_snapshot(*snapshot,
                             [&](const std::filesystem::path& root) { recorder.data.serve(*snapshot, root); });
    if (const Shipped* shipped = find_shipped_by_hash(id.hash)) return load_shipped(shipped->name);
    throw Error(fmt::format("it is of \"{}\", as another version of Argand shipped it", id.name));
}

Replay run_journal(const JournalContents& journal, Recorder& recorder) {
    const Replay& opening = journal.opening;
    std::vector<NamedPattern> patterns;
    const game::LoadedGame* game = nullptr;
    for (const PatternId& id : opening.patterns) {
        const LoadedPattern loaded = load_again(id, recorder);
        game = game_of(loaded);
        if (loaded.game) return run_again(journal, stages_for(opening, *game), rules_for(opening, game));
        patterns.push_back({id, loaded.pattern});
    }
    return run_again(journal, std::move(patterns), rules_for(opening, game));
}

}  // namespace

Selection AuthorPatterns::load(const std::string& name, const WorldOptions& options) {
    Selection selection = load_selection(name, options);
    recorder_.snapshot = selection.loaded.snapshot;
    return selection;
}

std::unique_ptr<ReplayPlayback> AuthorPatterns::open(const std::filesystem::path& file) {
    return std::make_unique<ReplayPlayer>(open_replay(file));
}

Replay AuthorPatterns::recover(const JournalContents& journal) {
    Recorder recorder;
    recorder.snapshot = snapshot_in(journal);
    Replay replay = run_journal(journal, recorder);
    if (const std::optional<std::string> failure = recorder.keep(replay)) fmt::print(stderr, "{}\n", *failure);
    return replay;
}

std::vector<Attachment> AuthorPatterns::attachments(std::size_t known) {
    if (!recorder_.snapshot) return {};
    std::vector<Attachment> fresh;
    if (known == 0) fresh.push_back({snapshot_attachment, store_snapshot(*recorder_.snapshot)});
    const DataFiles& data = recorder_.data;
    for (const std::filesystem::path& file : data.from_disk(known == 0 ? 0 : known - 1)) {
        if (!stored_.contains(file)) stored_[file] = store_data_file(data.bytes_of(file));
        fresh.push_back({file.string(), stored_[file]});
    }
    return fresh;
}

}  // namespace argand::app
