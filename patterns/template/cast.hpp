// Who is in the game, and how they look.
#pragma once

#include <argand/game.hpp>
using namespace argand;
using namespace argand::game;

// The sprites have two pixels to a unit of the field. For pixel art, write .crisp() in place of .scaled(0.5).
inline const Atlas heroes = atlas("art/heroes.json").scaled(0.5);  // Aseprite: an animation for each tag.
inline const Atlas bosses = atlas("art/bosses.json").scaled(0.5);
inline const Atlas critters = atlas("art/enemies.json").scaled(0.5);
inline const Atlas portraits = atlas("art/portraits.json");  // TexturePacker: a picture for each name.

// The animation of this tag, which leans as it moves and has a pose for casting.
inline Sprite posed(const Atlas& art, const std::string& tag) {
    return art[tag].with_poses({.left = art[tag + "_left"], .right = art[tag + "_right"], .cast = art[tag + "_cast"]});
}

// In a conversation, fox["happy"] is the fox with that face.
inline Character character(const std::string& name, const Atlas& art, const std::string& tag, Color color) {
    return {.name = name,
            .portrait = portraits[tag + "_calm"],
            .sprite = posed(art, tag),
            .color = color,
            .expressions = {{"happy", portraits[tag + "_happy"]},
                            {"cross", portraits[tag + "_cross"]},
                            {"startled", portraits[tag + "_startled"]}}};
}

inline const Character fox = character("Akari", heroes, "fox", rgb(0xf58a3c));
inline const Character owl = character("Fumi", heroes, "owl", rgb(0xc3bdf0));
inline const Character frog = character("Lord Kawazu", bosses, "frog", rgb(0x7cc860));
inline const Character rabbit = character("Mochizuki", bosses, "rabbit", rgb(0xff8fb1));
