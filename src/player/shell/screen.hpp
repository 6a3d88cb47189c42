#pragma once

#include <string>

#include "player/window/controls.hpp"

namespace argand::app {

struct Picture;

/// The title, a run, a replay, or a menu that lies over one of them. See Shell.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// For the window's title.
    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual bool is_menu() const { return false; }

    /// Only the screen on top gets presses.
    virtual void press(const Press& press) = 0;
    /// Below 1 in slow motion. Only the screen on top is asked.
    [[nodiscard]] virtual double speed() const { return 1; }
    /// 60 times a second, times the speed. A screen is `covered` while a menu lies over it.
    virtual void step(bool covered) = 0;
    virtual void draw(Picture& picture, bool covered) = 0;

    /// The player can no longer see or steer: the window has lost focus, or the gamepad has gone.
    virtual void interrupt() {}
    /// The screen that lay over it has closed.
    virtual void uncover() {}
    /// The screen is being taken away, perhaps because the program ends.
    virtual void close() {}
};

}  // namespace argand::app
