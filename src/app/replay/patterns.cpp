#include "app/replay/patterns.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/catalogue/catalogue.hpp"

namespace argand::app {
namespace {

NamedPattern find_recorded(const PatternId& id) {
    if (std::optional<LoadedPattern> same = find_pattern(id.hash)) return to_named(*same);
    if (const Shipped* namesake = find_shipped(id.name)) return named_pattern(std::string(namesake->name));
    throw Error(
        fmt::format("the replay is of \"{}\", which is not shipped and has not been run here; "
                    "name its file with --pattern",
                    id.name));
}

/// Which of the recorded patterns the user's own stands for.
const PatternId& stand_in_for(const std::vector<PatternId>& recorded, const PatternId& given) {
    auto match = std::ranges::find(recorded, given.hash, &PatternId::hash);
    if (match == recorded.end()) match = std::ranges::find(recorded, given.name, &PatternId::name);
    if (match != recorded.end()) return *match;
    if (recorded.size() == 1) return recorded[0];
    throw Error(
        fmt::format("--pattern: the replay runs {} patterns, and none is called {}", recorded.size(), given.name));
}

}  // namespace

std::vector<NamedPattern> shmup() {
    return {named_pattern("stage1"), named_pattern("stage2"), named_pattern("stage3"), named_pattern("ending")};
}

NamedPattern to_named(const LoadedPattern& loaded) { return {{loaded.name, loaded.hash}, loaded.pattern}; }

NamedPattern named_pattern(const std::string& pattern) { return to_named(load_pattern(pattern)); }

ReplayPatterns find_patterns(const Replay& replay, const std::optional<std::string>& named) {
    const std::optional<NamedPattern> given = named ? std::optional(named_pattern(*named)) : std::nullopt;
    const PatternId* replaced = given ? &stand_in_for(replay.patterns, given->id) : nullptr;
    ReplayPatterns found;
    for (const PatternId& id : replay.patterns) {
        found.patterns.push_back(&id == replaced ? *given : find_recorded(id));
        if (found.patterns.back().id.hash != id.hash)
            found.warnings.push_back(fmt::format("{} has changed since this replay was recorded", id.name));
    }
    return found;
}

Session open_replay(const std::string& file, const std::optional<std::string>& named, int threads) {
    Replay replay = read_replay(file);
    replay.start.setup.threads = threads;
    try {
        ReplayPatterns found = find_patterns(replay, named);
        for (const std::string& warning : found.warnings) fmt::print(stderr, "{}: {}\n", file, warning);
        return {std::move(found.patterns), std::move(replay)};
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file, error.what()));
    }
}

}  // namespace argand::app
