#pragma once

#include "argand/render/image.hpp"
#include "argand/render/layers.hpp"

namespace argand::render {

/// A small, blurred picture of the field with the light that bullets cast on the scenery.
/// Its cost is bounded: from a crowd it takes a sample, and a large field gets larger cells.
[[nodiscard]] Image cast_light(const Layers& threats, Point field);

}  // namespace argand::render
