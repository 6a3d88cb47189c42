#pragma once

#include "argand/game/stage.hpp"

// Each of these throws a Fault at `site` that names the field of the descriptor that is wrong.
namespace argand::game {

void validate(const Drops& drops, Site site);
void validate(const Enemy& enemy, Site site);
void validate(const Phase& phase, cmplx field, Site site);
void validate(const Ship& ship, Site site);
void validate(const Scoring& scoring, cmplx field, Site site);

}  // namespace argand::game
