#include "argand/world/screen.hpp"

#include "argand/world/world_state.hpp"

namespace argand {

void Screen::reset() const { world_->state().screen = {}; }

const ScreenState& World::screen() const { return state_->screen; }

}  // namespace argand
