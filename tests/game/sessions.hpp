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

/// A stage that never ends, in which `script` runs.
inline Pattern with_rules(Pattern script, const game::Setting& setting = {}) {
    return [script = std::move(script), setting](Context ctx) -> Task {
        const game::Stage stage(ctx, setting);
        ctx.spawn(script);
        for (;;) co_await frames(1000);
    };
}

/// Plays the recording of `live` back from the bytes of its file, and tells whether it comes out the same.
inline bool verifies(Session& live, RuleSet rules = game::rule_set()) {
    Session again(live.patterns(), decode_replay(encode(live.replay())), std::move(rules));
    again.seek(live.frame());
    return !again.divergence() && again.summary() == live.summary();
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

inline bool mentions(const std::string& text, std::string_view words) { return text.contains(words); }

}  // namespace argand::test
