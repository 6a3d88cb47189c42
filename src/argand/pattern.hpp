#pragma once

// Everything that a pattern file needs.

#include "argand/math/std_math.hpp"
// That must come before the standard headers.
#include "argand/assets/atlas.hpp"
#include "argand/assets/stock.hpp"
#include "argand/game/stage.hpp"
#include "argand/math/field.hpp"
#include "argand/math/formation.hpp"
#include "argand/math/functions.hpp"
#include "argand/world/context.hpp"
#include "argand/world/entry.hpp"
