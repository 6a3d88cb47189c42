// What the enemies fire, and how it sounds. The stock types, such as bullets::rice, mix freely with these.
#pragma once

#include <argand/game.hpp>
using namespace argand;

// A Danmakufu shot definition: it gives each id its picture and its hitbox.
inline const ShotData shots = shot_data("art/shots.txt").scaled(0.5);

inline const BulletType& red_bead = shots[1];
inline const BulletType& gold_bead = shots[2];
inline const BulletType& blue_bead = shots[3];
inline const BulletType& violet_bead = shots[4];
inline const BulletType& blue_drop = shots[5];
inline const BulletType& aqua_drop = shots[6];
inline const BulletType& pink_petal = shots[7];
inline const BulletType& violet_petal = shots[8];
inline const BulletType& pink_sweet = shots[9];
inline const BulletType& gold_sweet = shots[10];
inline const BulletType& aqua_sweet = shots[11];
inline const BulletType& crescent = shots[12];
inline const BulletType& mochi = shots[13];

inline const SoundName plink = sound("sound/drop.ogg");
inline const SoundName bell = sound("sound/bell.ogg");
inline const SoundName thump = sound("sound/pound.ogg");
