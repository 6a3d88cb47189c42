#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "argand/assets/registry.hpp"
#include "argand/assets/sprite_painter.hpp"

namespace argand {

/// How a sprite moves by itself, whatever its body does. The values are shared with sprite.vert.
enum class IdleMotion : std::uint8_t { still, hover, flutter, whirl, flicker };

/// A picture for bodies, painted from shapes when it is first drawn, and so sharp at any scale. A `Sprite` that names
/// it stretches it to its own size.
struct SpriteAsset {
    static constexpr std::string_view kind = "sprite";
    static constexpr double max_side = 256;

    cmplx size{};  ///< Its length along x and its width, up to `max_side` with the margins.
    /// Paints it about the origin. Unless its type is upright, it should point along +x.
    std::function<void(art::Painter&)> paint{};
    IdleMotion idle = IdleMotion::still;
    double margin = 2;                                ///< Room on every side for a halo.
    std::array<float, 3> accent{1.0F, 0.76F, 0.30F};  ///< The red, green and blue of the accent ink, from 0 to 1.
    cmplx upright_heading = 1;                        ///< Where its +x points when its type is upright.
    bool rim_when_dark = false;      ///< Outlines it when its tint is dark. For a picture with no white of its own.
    std::vector<cmplx> thrusters{};  ///< Where flames show when it is the player's sprite.

    /// The size with the margins.
    [[nodiscard]] cmplx extent() const { return size + 2 * margin * cmplx(1, 1); }
};

}  // namespace argand
