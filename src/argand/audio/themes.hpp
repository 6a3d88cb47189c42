#pragma once

#include "argand/audio/notation.hpp"

namespace argand::app {

enum class Theme { silence, title, tide, lattice, nebula, duel, eclipse, ending };

[[nodiscard]] Music compose(Theme theme);

}  // namespace argand::app
