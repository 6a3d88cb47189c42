// What the program precompiles for the drafts of a game's sources. GCC warns of #pragma once in such a file.

#include "argand/game.hpp"
