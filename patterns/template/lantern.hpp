// The game's own way of scoring: fireflies, and the lantern that they fill.
#pragma once

#include <argand/game.hpp>
using namespace argand;

// A plain grid of cells, counted along each row. The ships' shots are on it too.
inline const Atlas gear_art = atlas("art/gear.png", 48, 48);

inline const BulletType firefly =
    derive(gear::item, {.sprite = gear_art.animation(12, 4, 4).pointing(-I).scaled(0.55)});

// The rules. They run through each stage, with the ship as their emitter.
Task carry_lantern(Context ctx);

// A paper lantern that sinks in to `place`, fires, and leaves. Break it to free its fireflies.
void haunted_lantern(Context ctx, cmplx place);
