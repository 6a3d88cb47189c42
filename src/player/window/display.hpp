#pragma once

#include <string>

#include "argand/render/gl_window.hpp"
#include "argand/render/renderer.hpp"
#include "player/hud/picture.hpp"

namespace argand::app {

class Shell;

/// The game's window.
class Display {
public:
    Display();

    /// False when there is no display, so that nobody can see or steer.
    [[nodiscard]] bool visible() const { return window_.has_display(); }

    /// Shows the window. Gives the shell its events, 60 steps a second and the screen, until its last screen closes.
    void run(Shell& shell);
    /// The shell as it stands, at one pixel to a unit of its sheet.
    [[nodiscard]] render::Image photograph(Shell& shell);

private:
    void follow(const Shell& shell);
    void paint(const Picture& picture);
    [[nodiscard]] Picture picture_of(Shell& shell, double lead);

    render::GlWindow window_;
    render::Surface surface_;
    render::Renderer renderer_;
    const render::Scene nothing_;
    std::string name_;
    bool fullscreen_ = false;
};

}  // namespace argand::app
