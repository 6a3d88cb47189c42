#pragma once

#include <memory>

#include "argand/render/backdrop.hpp"
#include "argand/render/canvas.hpp"
#include "argand/render/scene.hpp"
#include "argand/render/surface.hpp"
#include "argand/render/view.hpp"

namespace argand::render {

/// Draws scenes and canvases with OpenGL. It needs a current context (see GlWindow) for all its life.
///
///     world.step();  effects.observe(world);     // 60 * playing_speed(world) times a second
///     scene.fill(world, effects, ship);          // after the last step
///     renderer.draw(surface, view, backdrop, scene, lead);
///     renderer.draw(surface, hud);
///     surface.present();  window.swap();
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Paints over the view's area. `lead`, from 0 to 1, is how much of the time to the next frame has passed.
    /// `beneath` is drawn within the view, over all but the bullets, the lasers and the hitbox. The scene's
    /// `screen` shakes, turns, flips and darkens all but that.
    void draw(Surface& surface, const View& view, const Backdrop& backdrop, const Scene& scene, double lead = 0,
              const Canvas* beneath = nullptr);

    /// Draws over what is on the surface.
    void draw(Surface& surface, const Canvas& canvas);

    /// Compiles and reads every backdrop for a field of this size, which `draw` otherwise does when it first meets one.
    /// Returns whether any was new, and is quick if none was.
    bool prepare_backdrops(Point field);

    /// Sends the scene to the driver ahead of `draw`, which otherwise does it. For timing the two apart.
    void upload(const Scene& scene, double scale);

private:
    struct Passes;
    std::unique_ptr<Passes> passes_;
};

}  // namespace argand::render
