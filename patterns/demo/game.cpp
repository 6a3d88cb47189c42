// The demo game: three stages and an ending, an Extra stage, and three ships.
#include <argand/game.hpp>

#include "ships/ships.hpp"
using namespace argand;

ARGAND_GAME({.title = "Argand",
             .subtitle = "Danmaku in the complex plane",
             .stages = {"stage1", "stage2", "stage3"},
             .ending = "ending",
             .extra = "extra",
             .ships = {demo_ships::unit(), demo_ships::modulus(), demo_ships::argument()},
             .title_background = Background::roses,
             .title_music = MusicName("demo/title"),
             .exhibits = {"sunflower", "rose", "peacock", "chrysanthemum", "loxodrome", "moire", "spiral"},
             .difficulty_hints = {"Wide gaps and slow bullets, for a first flight", "The game as it was meant",
                                  "For those who read a pattern at a glance", "There is always a way through"}});
