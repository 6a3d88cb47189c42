#pragma once

#include <memory>
#include <string>

#include "argand/render/view.hpp"

struct SDL_Window;

namespace argand::render {

struct WindowOptions {
    std::string title = "Argand";
    Extent size{960, 720};
    bool hidden = false;       ///< For drawing to files. It needs no display.
    bool shown_later = false;  ///< It opens on the display, but stays unseen until SDL_ShowWindow.
};

/// SDL's video, a resizable HiDPI window, and an OpenGL 3.3 core context that is current on this thread.
/// It must outlive everything that draws. A failure is an Error with the driver's reason.
class GlWindow {
public:
    explicit GlWindow(const WindowOptions& options);

    [[nodiscard]] SDL_Window* sdl() const { return window_.get(); }
    /// The size in pixels, which on a HiDPI screen is more than the size in points.
    [[nodiscard]] Extent pixels() const;
    /// False when SDL found no display, so that nobody can see the window.
    [[nodiscard]] bool has_display() const;
    void swap() const;

private:
    struct Video {
        explicit Video(bool hidden);
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video();
    } video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};

/// The current context's renderer and version, such as "llvmpipe (LLVM 15.0.6, 256 bits), OpenGL 4.5".
[[nodiscard]] std::string driver_name();

/// Whether the current context draws on the CPU.
[[nodiscard]] bool is_software_gl();

/// Waits until the driver has drawn all that it was given.
void finish_drawing();

}  // namespace argand::render
