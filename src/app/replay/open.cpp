#include "app/replay/open.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "app/catalogue/released.hpp"
#include "app/loader/archive.hpp"
#include "app/replay/patterns.hpp"
#include "argand/replay/kept_sources.hpp"

namespace argand::app {
namespace {

// What may run for one of a replay's patterns: a shipped one, or else any of `snapshots`.
struct PatternCandidates {
    PatternId id;
    std::optional<Snapshot> kept;
    const Shipped* shipped = nullptr;
    std::vector<Snapshot> snapshots{};

    /// Whether the replay was made elsewhere than by this program, so that only a trial shows which it was made with.
    [[nodiscard]] bool needs_trial() const { return !kept && !snapshots.empty(); }
    /// Then it stands for all of the replay's patterns.
    [[nodiscard]] bool is_game() const { return !snapshots.empty() && !snapshots.front().game_sources.empty(); }
};

PatternCandidates candidates_for(const Replay& replay, const PatternId& id) {
    PatternCandidates found{id, kept_for(replay, id.hash)};
    if (found.kept) return found.snapshots = {*found.kept}, found;
    found.shipped = find_shipped_by_hash(id.hash);
    if (found.shipped == nullptr) found.snapshots = snapshots_of(id.hash);
    return found;
}

LoadedPattern load_kept(const PatternId& id, const Snapshot& snapshot, DataFiles& data) try {
    return load_snapshot(snapshot, [&](const std::filesystem::path& root) { data.serve(snapshot, root); });
} catch (const PatternRefused& refusal) {
    throw Error(
        fmt::format("the recorded text of {} is kept, but no longer loads, so the replay cannot be played. The "
                    "changelog says what Argand now refuses; name a mended copy with --pattern\n{}",
                    id.name, refusal.what()));
}

PatternMatch match_of(const PatternCandidates& found, std::size_t attempt, DataFiles& data) {
    if (found.shipped != nullptr)
        return {found.id, load_shipped(found.shipped->name), {}, found.shipped->shelf == Shelf::stages};
    if (found.snapshots.empty())
        throw Error(
            fmt::format("the replay is of \"{}\", whose recorded text is neither shipped nor kept here; "
                        "name its file with --pattern, or its game's folder",
                        found.id.name));
    return {found.id, load_kept(found.id, found.snapshots[attempt % found.snapshots.size()], data), found.kept};
}

std::vector<PatternMatch> matches_in_game(const Replay& replay, const PatternMatch& game) {
    std::vector<PatternMatch> matches;
    for (const NamedPattern& stage : stages_for(replay, *game.loaded.game)) {
        PatternMatch& match = matches.emplace_back(game);
        match.recorded = replay.patterns[matches.size() - 1];
        match.loaded.pattern = stage.pattern;
        match.loaded.hash = stage.id.hash;
    }
    return matches;
}

ReplayPlayer attempt_with(const Replay& replay, const std::vector<PatternCandidates>& all, std::size_t attempt) {
    auto data = std::make_unique<DataFiles>();
    std::vector<PatternMatch> matches;
    matches.reserve(all.size());
    for (const PatternCandidates& found : all) matches.push_back(match_of(found, attempt, *data));
    if (matches.front().loaded.game) matches = matches_in_game(replay, matches.front());
    return {replay, std::move(matches), std::move(data)};
}

// From now on it is as if this program had recorded it.
void adopt(ReplayPlayer& player) try {
    for (const PatternMatch& match : player.matches()) {
        if (match.kept || !match.loaded.snapshot) continue;
        Snapshot whole = *match.loaded.snapshot;
        whole.data = player.data()->files();
        keep_for(player.replay(), whole);
    }
} catch (const std::runtime_error& failure) {
    fmt::print(stderr, "The replay's sources and data files cannot be kept: {}\n", failure.what());
}

std::optional<ReplayPlayer> trial_of(const Replay& replay, const std::vector<PatternCandidates>& all,
                                     std::size_t attempt) try {
    ReplayPlayer player = attempt_with(replay, all, attempt);
    while (!player.session().at_end() && !player.session().divergence()) player.advance();
    if (player.session().divergence()) return std::nullopt;
    adopt(player);
    player.seek(0);
    return player;
} catch (const Error&) {
    return std::nullopt;
}

ReplayPlayer open_with_kept(const Replay& replay, const std::vector<PatternCandidates>& all) {
    std::size_t attempts = 0;
    for (const PatternCandidates& found : all)
        if (found.needs_trial()) attempts = std::max(attempts, found.snapshots.size());
    for (std::size_t attempt = 0; attempt < attempts; ++attempt)
        if (std::optional<ReplayPlayer> player = trial_of(replay, all, attempt)) return std::move(*player);
    kept_sources::retain(replay);
    return attempt_with(replay, all, 0);
}

// Which of the recorded patterns the user's own stands for.
const PatternId& stand_in_for(const std::vector<PatternId>& recorded, const LoadedPattern& given) {
    auto match = std::ranges::find(recorded, given.hash, &PatternId::hash);
    if (match == recorded.end()) match = std::ranges::find(recorded, given.name, &PatternId::name);
    if (match != recorded.end()) return *match;
    if (recorded.size() == 1) return recorded[0];
    throw Error(
        fmt::format("--pattern: the replay runs {} patterns, and none is called {}", recorded.size(), given.name));
}

ReplayPlayer open_with_named(const Replay& replay, const std::vector<PatternCandidates>& all, const std::string& name) {
    auto data = std::make_unique<DataFiles>();
    const LoadedPattern given = load_pattern(name);
    if (given.game) return {replay, matches_in_game(replay, {{}, given, all.front().kept}), std::move(data)};
    const PatternId& replaced = stand_in_for(replay.patterns, given);
    std::vector<PatternMatch> matches;
    matches.reserve(all.size());
    for (const PatternCandidates& found : all)
        matches.push_back(found.id == replaced ? PatternMatch{found.id, given, found.kept} : match_of(found, 0, *data));
    return {replay, std::move(matches), std::move(data)};
}

void tell_of_changes(const std::string& file, const ReplayPlayer& player) {
    std::set<std::string> told;
    for (const PatternMatch& match : player.matches())
        if (match.has_changed() && told.insert(match.name()).second)
            fmt::print(stderr, "{}: {} has changed since this replay was recorded\n", file, match.name());
}

}  // namespace

ReplayPlayer open_replay(const std::string& file, const std::optional<std::string>& named, int threads) {
    Replay replay = read_replay(file);
    replay.start.setup.threads = threads;
    take_over_old_cache();
    try {
        std::vector<PatternCandidates> all;
        all.reserve(replay.patterns.size());
        for (const PatternId& id : replay.patterns)
            if (all.empty() || !all.front().is_game()) all.push_back(candidates_for(replay, id));
        ReplayPlayer player = named ? open_with_named(replay, all, *named) : open_with_kept(replay, all);
        tell_of_changes(file, player);
        return player;
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file, error.what()));
    }
}

}  // namespace argand::app
