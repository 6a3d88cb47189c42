#include "player/shell/pattern_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace argand::app {

std::vector<NamedPattern> BuiltInPatterns::patterns_of(const Replay& replay) const {
    std::vector<NamedPattern> patterns;
    for (const PatternId& id : replay.patterns) {
        const auto found = std::ranges::find(game_.stages, id, &NamedPattern::id);
        const bool is_extra = game_.extra && game_.extra->id == id;
        if (found == game_.stages.end() && !is_extra)
            throw Error(fmt::format("it was recorded with a stage \"{}\" that this game does not have", id.name));
        patterns.push_back(is_extra ? *game_.extra : *found);
    }
    return patterns;
}

RuleSet BuiltInPatterns::rules_of(const Replay& replay) const {
    if (std::optional<RuleSet> rules = game_.find_rules(replay.rules)) return std::move(*rules);
    throw Error(fmt::format("it was recorded with rules \"{}\" that this game does not have", replay.rules));
}

std::unique_ptr<ReplayPlayback> BuiltInPatterns::open(const std::filesystem::path& file) {
    const Replay replay = read_replay(file);
    try {
        return std::make_unique<SessionPlayback>(Session(patterns_of(replay), replay, rules_of(replay)));
    } catch (const Error& failure) {
        throw Error(fmt::format("{}: {}", file.string(), failure.what()));
    }
}

Replay BuiltInPatterns::recover(const JournalContents& journal) {
    return run_again(journal, patterns_of(journal.opening), rules_of(journal.opening));
}

Replay run_again(const JournalContents& journal, std::vector<NamedPattern> patterns, RuleSet rules) {
    Session session(std::move(patterns), journal.opening.start, std::move(rules));
    for (const Command command : journal.commands) session.obey(command);
    Replay replay = session.replay();
    replay.date = std::time(nullptr);
    return replay;
}

}  // namespace argand::app
