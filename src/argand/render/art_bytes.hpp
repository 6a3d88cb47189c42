#pragma once

#include "argand/bullets/sprite.hpp"
#include "argand/render/bytes.hpp"

namespace argand::render {

/// `art` may be null. Its pictures stay in their files.
void write_art(ByteWriter& out, const detail::SpriteArt* art);
[[nodiscard]] const detail::SpriteArt* read_art(ByteReader& in);

}  // namespace argand::render
