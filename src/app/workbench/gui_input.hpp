#pragma once

#include <SDL_events.h>

#include <optional>

namespace argand::app::workbench {

/// Gives the current ImGui context the mouse, the keyboard and the clipboard.
class GuiInput {
public:
    GuiInput();

    /// Takes SDL's next event, for ImGui and for the caller. ImGui sees only the state on each frame,
    /// so a change of a button or a key gets a frame to itself, and what follows waits.
    [[nodiscard]] std::optional<SDL_Event> next_event(double pixels_per_coordinate);
    /// Call once ImGui has begun a frame. Text input is on only while a field is being edited, since an input method
    /// would otherwise swallow the letter keys.
    void begin_frame();

private:
    bool has_moved_ = false;
    bool has_pressed_ = false;
    bool is_typing_ = false;
};

}  // namespace argand::app::workbench
