#pragma once

#include <SDL_events.h>

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "player/store/bindings.hpp"

namespace argand::app {

/// Keeps every attached gamepad open, so that SDL reports its buttons. Without gamepad support there are none.
/// One that SDL has no mapping for gets a guessed one, and a notice says so.
class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Give it every event.
    void handle(const SDL_Event& event);

    /// What the player has not been told yet.
    [[nodiscard]] std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

private:
    void open(int device);

    bool started_;
    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>> open_;
    std::vector<std::string> notices_;
};

}  // namespace argand::app
