#pragma once

#include "argand/render/gl_window.hpp"
#include "player/store/store.hpp"

namespace argand::app {

/// The size that a window has until the user gives it another.
struct FirstSize {
    render::Extent points;
    bool grows = false;  ///< To fill most of the screen, keeping its shape.
};

/// The size to open at, on a screen with `room` points free: the saved one if it fits there, and otherwise the first,
/// shrunk if need be.
[[nodiscard]] WindowSize opening_size(const std::optional<WindowSize>& saved, FirstSize first, render::Extent room);

/// Shows a window that was made `shown_later`, as the user last left it. When it ends it saves any change of size.
class Placement {
public:
    Placement(const render::GlWindow& window, Store& store, WindowSizes::Which which, FirstSize first);
    Placement(const Placement&) = delete;
    Placement& operator=(const Placement&) = delete;
    ~Placement();

    /// Call after each round of events.
    void follow();

    /// See desktop_scale.
    [[nodiscard]] double scale() const { return scale_; }

private:
    void show(render::Point centre) const;

    const render::GlWindow& window_;
    Store& store_;
    WindowSizes::Which which_;
    double scale_;
    WindowSize opened_;
    WindowSize size_;
};

}  // namespace argand::app
