#pragma once

#include "argand/base/digest.hpp"
#include "argand/game/state.hpp"

// The changes to a GameState that several rules make.
namespace argand::game {

/// Lists an event, and scores its points, with any extra life that they earn.
void report(GameState& state, const GameEvent& event);
void add_life(GameState& state, cmplx pos);
/// Takes the place of any caption of the same kind.
void show(GameState& state, Caption caption);
/// Scores a bonus, and shows it under a heading.
void award(GameState& state, const std::string& heading, const GameEvent& event);
/// After a miss or a bomb, the card in play can no longer be captured.
void forfeit_bonus(GameState& state);
/// Forgets the last frame's events, and ages the spell and the captions.
void begin_frame(GameState& state);

void add_to(Digest& digest, const GameState& state);

}  // namespace argand::game
