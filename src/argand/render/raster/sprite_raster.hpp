#pragma once

#include "argand/assets/sprite.hpp"
#include "argand/render/image.hpp"

namespace argand::render {

/// The sprite with its margins, at `density` texels to a unit. The channels are those of an `art::Ink`.
[[nodiscard]] Image rasterise(const SpriteAsset& sprite, int density);

/// The sprite of that name. An unknown name, or a sprite that has no `paint` or no usable size, is an Error.
[[nodiscard]] std::shared_ptr<const SpriteAsset> sprite_named(SpriteName name);

}  // namespace argand::render
