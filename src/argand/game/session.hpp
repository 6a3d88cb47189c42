#pragma once

#include "argand/game/ship.hpp"
#include "argand/game/state.hpp"
#include "argand/replay/basic_session.hpp"

namespace argand {
namespace game {

/// The shmup's rules, with the stock ship and scoring.
[[nodiscard]] RuleSet rule_set();
/// The same with others, under a name by which replays know them. A stage that names its own still has those.
[[nodiscard]] RuleSet rule_set(std::string name, const Ship& ship, const Scoring& scoring = {}, Site site = {});

/// A stock as the shmup's rules carry it, for `Start::state`.
[[nodiscard]] CarriedState to_state(const Stock& stock);

}  // namespace game

/// A session whose rules are the shmup's, unless it is given others.
class Session : public BasicSession {
public:
    /// Starts live play, on frame 0.
    Session(std::vector<NamedPattern> patterns, const Start& start, RuleSet rules = game::rule_set())
        : BasicSession(std::move(patterns), start, std::move(rules)) {}
    /// Starts playback, on frame 0.
    Session(std::vector<NamedPattern> patterns, Replay replay, RuleSet rules = game::rule_set())
        : BasicSession(std::move(patterns), std::move(replay), std::move(rules)) {}

    /// Null while the pattern is played bare, or by other rules than the shmup's.
    [[nodiscard]] const GameState* game() const { return mode() == Mode::game ? game_state(world()) : nullptr; }
};

/// The parts of a stage, for a practice menu; none if the pattern is not a stage.
[[nodiscard]] std::vector<Part> parts_of(const Pattern& pattern, const Setup& setup = Setup());

/// The start for practice of a stage from one of its parts on, or of that part alone. Parts count from 1.
[[nodiscard]] Start practice_from(int part, Setup setup);
[[nodiscard]] Start practice_only(int part, Setup setup);

}  // namespace argand
