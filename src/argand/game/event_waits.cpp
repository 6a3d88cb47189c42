#include "argand/game/event_waits.hpp"

#include <algorithm>

namespace argand::game {

// What a boss's arrival or the end of a phase sweeps away has no type, and is no kill.
bool EventWaits::Filter::admits(const GameEvent& event) const {
    if (event.kind != kind) return false;
    if (event.type == nullptr) return kind != GameEvent::Kind::enemy_destroyed;
    return !type || event.type->descends_from(*type);
}

std::optional<std::size_t> EventWaits::find(const Filter& filter, std::size_t from) const {
    for (std::size_t at = from; at < state_->events.size(); ++at)
        if (filter.admits(state_->events[at])) return at;
    return std::nullopt;
}

void EventWaits::wake_tasks() {
    if (!read_.empty()) read_.clear();
    for (Wait& wait : waits_)
        if (const std::optional<std::size_t> at = find(wait.filter, 0)) {
            wait.latest = state_->events[*at];
            wait.signal.signal();
        }
}

bool EventWaits::has_more(std::uint64_t task, const Filter& filter) const {
    const auto read = read_.find(task);
    return read != read_.end() && find(filter, read->second);
}

const Event& EventWaits::signal_for(const Filter& filter, Context ctx) {
    const auto known = std::ranges::find(waits_, filter, &Wait::filter);
    return known != waits_.end() ? known->signal : waits_.emplace_back(Wait{filter, ctx.event()}).signal;
}

GameEvent EventWaits::take(std::uint64_t task, const Filter& filter) {
    const std::optional<std::size_t> at = find(filter, read_[task]);
    if (!at) return std::ranges::find(waits_, filter, &Wait::filter)->latest;
    read_[task] = *at + 1;
    return state_->events[*at];
}

}  // namespace argand::game
