// The ships, for game.cpp. To add one, copy fox.cpp, and name its ship here and there.
#pragma once

#include <argand/game.hpp>
using namespace argand;
using namespace argand::game;

extern const Ship fox_ship;
extern const Ship owl_ship;

// For a shot of a bomb: it burns the bullets that it passes.
inline Task burn(Context ctx, Bullet) {
    for (;; co_await frames(2)) blast(ctx, ctx.pos(), 60, 1);
}
