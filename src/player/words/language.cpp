#include "player/words/language.hpp"

namespace argand::app {

void use_font_and_translation(const game::Campaign&) {}

}  // namespace argand::app
