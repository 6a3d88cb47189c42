#pragma once

#include <algorithm>

#include "argand/replay/session.hpp"
#include "argand/testing.hpp"

// What the tests of the rules share.
namespace argand::test {

inline Session session_of(Pattern pattern, const Start& start = {}) {
    return {{{{"test", 1}, std::move(pattern)}}, start};
}

/// Holds `input` for some frames, and counts the events of one kind.
inline int hold(Session& session, Input input, int duration, GameEvent::Kind counted = {}) {
    int count = 0;
    for (int i = 0; i < duration; ++i) {
        session.play(input);
        if (session.game() != nullptr)
            count += static_cast<int>(std::ranges::count(session.game()->events, counted, &GameEvent::kind));
    }
    return count;
}

/// The message of the Error that `work` throws; empty if it throws none.
std::string complaint_of(auto work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

inline bool mentions(const std::string& text, std::string_view words) { return text.find(words) != std::string::npos; }

}  // namespace argand::test
