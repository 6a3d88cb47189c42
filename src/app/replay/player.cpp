#include "app/replay/player.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/replay/patterns.hpp"

namespace argand::app {

ReplayPlayer::ReplayPlayer(const Replay& replay, std::vector<PatternMatch> matches, std::unique_ptr<DataFiles> data)
    : data_(std::move(data)), matches_(std::move(matches)), session_(start(rules_for(replay, game()), replay)) {}

Session ReplayPlayer::start(const RuleSet& rules, const Replay& replay) const try {
    std::vector<NamedPattern> patterns;
    patterns.reserve(matches_.size());
    for (const PatternMatch& match : matches_)
        patterns.push_back({match.recorded, for_recorded_ship(match.loaded.pattern, replay, game())});
    return {std::move(patterns), replay, rules};
} catch (const Error& fault) {
    explain(fault, 0);
}

void ReplayPlayer::advance() try { session_.advance(); } catch (const Error& fault) {
    explain(fault, static_cast<std::size_t>(session_.stage()));
}

void ReplayPlayer::seek(int frame) try { session_.seek(frame); } catch (const Error& fault) {
    explain(fault, static_cast<std::size_t>(session_.stage()));
}

void ReplayPlayer::explain(const Error& fault, std::size_t stage) const {
    throw Error(fmt::format("{}\nThe recorded run had no such error: {}", fault.what(),
                            why_it_differs(matches_[stage], data_.get())));
}

bool ReplayPlayer::has_changed() const { return std::ranges::any_of(matches_, &PatternMatch::has_changed); }

std::optional<std::string> ReplayPlayer::divergence() const {
    const std::optional<int> frame = session_.divergence();
    if (!frame) return std::nullopt;
    const PatternMatch& match = matches_[static_cast<std::size_t>(session_.stage_at(*frame))];
    return *describe_divergence(session_) + ": " + why_it_differs(match, data_.get());
}

}  // namespace argand::app
