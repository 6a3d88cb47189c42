#pragma once

#include <coroutine>
#include <deque>
#include <optional>
#include <unordered_map>

#include "argand/game/state.hpp"
#include "argand/world/context.hpp"

namespace argand::game {

/// Hands a frame's events to the tasks that wait for them. Each task goes through the frame's list once.
class EventWaits {
public:
    struct Filter {
        GameEvent::Kind kind;
        std::optional<std::uint64_t> type;  ///< The key of a type, or of an ancestor.

        [[nodiscard]] bool admits(const GameEvent& event) const;
        bool operator==(const Filter&) const = default;
    };

    explicit EventWaits(const GameState& state) : state_(&state) {}

    /// Once the rules have listed the frame's events.
    void wake_tasks();

    /// Whether a task that has had an event on this frame has another to come.
    [[nodiscard]] bool has_more(std::uint64_t task, const Filter& filter) const;
    /// Signalled on each frame that has such an event.
    [[nodiscard]] const Event& signal_for(const Filter& filter, Context ctx);
    /// For a task that has been woken, or that `has_more`.
    [[nodiscard]] GameEvent take(std::uint64_t task, const Filter& filter);

private:
    struct Wait {
        Filter filter;
        Event signal;
        GameEvent latest{};  ///< For a task that wakes late, since time had stopped for it.
    };

    [[nodiscard]] std::optional<std::size_t> find(const Filter& filter, std::size_t from) const;

    const GameState* state_;
    std::deque<Wait> waits_;
    std::unordered_map<std::uint64_t, std::size_t> read_;  // How far each task is through this frame's events.
};

}  // namespace argand::game
