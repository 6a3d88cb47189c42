#pragma once

#include <SDL_events.h>

#include "app/workbench/field_view.hpp"
#include "app/workbench/transport.hpp"

namespace argand::app::workbench {

/// Does what a key press asks for. While the ship is flown, its keys are left to it.
/// Only the keys that step repeat when held.
void apply_shortcut(const SDL_KeyboardEvent& press, Model& model, Transport& transport, FieldView& field);

}  // namespace argand::app::workbench
