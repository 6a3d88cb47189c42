// The game as a whole. Start here; README.txt says what the other files hold.
#include "lantern.hpp"
#include "ships.hpp"
#include "stages.hpp"

ARGAND_GAME({.title = "Fireflies",
             .subtitle = "Who took the summer's lights?",
             .field = {800, 450},
             .stages = {river, sky},
             .ending = ending,
             .ships = {fox_ship, owl_ship},
             .scoring = Scoring{.task = carry_lantern},
             .title_music = music("music/title.ogg"),
             .difficulty_hints = {"An evening stroll", "A night at the festival", "A summer storm", "Moonstruck"},
             .title_picture = sheet("art/title.png"),
             .frame = sheet("art/frame.png"),
             .translation = ""});  // With "words/ja.toml", the menus and the HUD are in Japanese.

// Any sound of the game's own can be replaced by its name. This one declares a card.
const SoundName clappers = add_asset("game/spell", sound("sound/clack.ogg"));
