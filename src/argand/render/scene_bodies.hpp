#pragma once

#include "argand/render/scene.hpp"

namespace argand::render {

/// Adds a world's items, shots and actors to `scene.harmless`, in their poses, and the echoed actor to `scene.echoes`.
/// It borrows `scene.threats`.
void add_harmless_bodies(Scene& scene, const World& world, const Effects& effects, const Roles& roles);

}  // namespace argand::render
