#pragma once

// Everything that a test in a game's folder needs.

#include "argand/game.hpp"  // First, for its portable maths.
// Then the rest.
#include "argand/testing.hpp"
#include "argand/testing/tested_game.hpp"
