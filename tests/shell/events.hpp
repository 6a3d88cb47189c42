#pragma once

#include <SDL.h>

#include <functional>

#include "argand/base/error.hpp"
#include "player/window/gamepads.hpp"

// Keys and gamepads for tests that have no window.
namespace argand::app {

inline SDL_Event key_event(SDL_Scancode key, bool down, bool repeat = false) {
    SDL_Event event{};
    event.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .repeat = repeat, .keysym = {.scancode = key}};
    return event;
}

/// SDL's own virtual gamepad, plugged in for as long as it lives. Its events arrive through `pump`.
class VirtualPad {
public:
    struct Shape {
        SDL_JoystickType type;
        int axes;
        int buttons;
        int hats;
    };

    explicit VirtualPad(Shape shape = {SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_MAX, 0}) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        device_ = SDL_JoystickAttachVirtual(shape.type, shape.axes, shape.buttons, shape.hats);
        joystick_ = SDL_JoystickOpen(device_);
        if (!joystick_) throw Error(SDL_GetError());
        set(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
        set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        SDL_JoystickDetachVirtual(device_);
        SDL_JoystickClose(joystick_);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    [[nodiscard]] SDL_Joystick* joystick() const { return joystick_; }
    void set(SDL_GameControllerButton button, bool down) { SDL_JoystickSetVirtualButton(joystick_, button, down); }
    /// From -1 to 1. A trigger rests at -1.
    void set(SDL_GameControllerAxis axis, double travel) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(32767 * travel));
    }

private:
    int device_;
    SDL_Joystick* joystick_;
};

inline void pump(Gamepads& gamepads, const std::function<void(const SDL_Event&)>& handle) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        gamepads.handle(event);
        handle(event);
    }
}

}  // namespace argand::app
