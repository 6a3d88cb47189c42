#pragma once

#include <glm/vec3.hpp>
#include <span>

#include "argand/render/image.hpp"
#include "argand/render/layers.hpp"

namespace argand::render {

/// A small, blurred picture of the field with the light that bullets cast on the scenery.
/// Its cost is bounded: from a crowd it takes a sample, and a large field gets larger cells.
/// `glows` has the colour of each type's light, which its tint multiplies. It is white unless given.
[[nodiscard]] Image cast_light(const Layers& threats, Point field, std::span<const glm::vec3> glows = {});

}  // namespace argand::render
