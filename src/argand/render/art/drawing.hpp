#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

#include "argand/bullets/sprite.hpp"
#include "argand/render/figure.hpp"
#include "argand/render/view.hpp"

namespace argand::render {

class Painter;

/// What a sprite does by itself, whatever its body does. The values are shared with sprite.vert.
enum class Gait : std::uint8_t { still, hover, flutter, whirl, flicker };

/// A piece of built-in art. It is painted about the origin, pointing along +x unless it stands upright.
struct Drawing {
    double length;
    double width;
    void (*paint)(Painter&);
    Gait gait = Gait::still;
    glm::vec3 accent{1.0F, 0.76F, 0.30F};
    double margin = 2;  ///< Room on every side for a halo.

    /// The size with the margins.
    [[nodiscard]] Point extent() const { return {length + 2 * margin, width + 2 * margin}; }
};

[[nodiscard]] const Drawing& drawing_of(AssetKey art);
[[nodiscard]] const Drawing& drawing_of(Figure figure);

namespace drawings {
// bullet_art.cpp
extern const Drawing pellet, ball, orb, bubble, ring, rice, needle, kunai, shard, scale, card, small_star, big_star,
    heart, petal, butterfly, flame, beam;
// actor_art.cpp
extern const Drawing nothing, block, ground, cannon, familiar, drone, moth, carrier;
// boss_art.cpp
extern const Drawing moon_moth, geometer, seraph;
// player_art.cpp
extern const Drawing ship, hitbox, focus_ring, bolt, dart, option, item_power, item_point, item_life, item_bomb,
    item_spark;
// effect_art.cpp
extern const Drawing glow, streak, glint, shock, smoke, mote, sigil;
}  // namespace drawings

}  // namespace argand::render
