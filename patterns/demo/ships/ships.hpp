// The demo's three ships. Each deals about as much damage as the others, if it is flown as it should be.
#pragma once

#include <argand/game.hpp>

namespace demo_ships {

using namespace argand;
using namespace argand::game;

Ship unit();
Ship modulus();
Ship argument();

inline Sprite portrait(const char* name) { return {SpriteName(name), {120, 160}}; }

}  // namespace demo_ships
