#pragma once

#include "argand/base/digest.hpp"
#include "argand/game/state.hpp"
#include "argand/world/difficulty.hpp"

// The changes to a GameState that several rules make.
namespace argand::game {

/// Lists an event, and scores its points, with any extra life that they earn.
void report(GameState& state, const GameEvent& event);
/// The same with no event. `pos` is where an extra life shows.
void add_points(GameState& state, std::int64_t points, cmplx pos);
void add_life(GameState& state, cmplx pos);
/// Takes the place of any caption of the same kind.
void show(GameState& state, Caption caption);
/// Scores a bonus, and shows it under a heading.
void award(GameState& state, const std::string& heading, const GameEvent& event);
/// A bonus counts once on Easy, and once more for each harder difficulty.
[[nodiscard]] std::int64_t scaled_bonus(std::int64_t on_easy, Difficulty difficulty);
/// A share of a value is rounded down to a multiple of this, so that a value in whole tens stays in whole tens.
[[nodiscard]] constexpr int score_unit(std::int64_t value) { return value % 10 == 0 ? 10 : 1; }
/// After a miss or a bomb, the card in play can no longer be captured.
void forfeit_bonus(GameState& state);
/// Forgets the last frame's events, and ages the spell and the captions.
void begin_frame(GameState& state);

void add_to(Digest& digest, const GameState& state);

}  // namespace argand::game
