#pragma once

// Everything that the sources of a game need.

#include "argand/pattern.hpp"
// That must come before the standard headers.
#include "argand/assets/audio_files.hpp"
#include "argand/assets/backdrop_files.hpp"
#include "argand/game/campaign.hpp"
#include "argand/game/combat.hpp"
#include "argand/game/dialogue.hpp"
#include "argand/game/scorekeeping.hpp"
