#pragma once

#include "argand/render/backdrop.hpp"
#include "argand/render/scene.hpp"

// Tells the renderer what a stage adds to the picture of its world. A bare pattern is passed on as it is.
namespace argand::app {

/// Call after each step, in place of `effects.observe`.
void observe_frame(render::Effects& effects, const World& world);

/// In place of `scene.fill`.
void fill_scene(render::Scene& scene, const World& world, const render::Effects& effects, bool with_ship = true);

/// `lead` is as for Renderer::draw.
[[nodiscard]] render::Backdrop backdrop_of(const World& world, const render::Effects& effects, double lead = 0);

}  // namespace argand::app
