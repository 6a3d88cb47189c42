#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "argand/render/effects.hpp"
#include "argand/render/layers.hpp"
#include "argand/world/player.hpp"

namespace argand::render {

/// How to show the player, whose place comes from the world.
struct Ship {
    bool visible = true;
    bool hitbox = true;     ///< Marks the point that can be hit even when the player is not focused.
    bool shielded = false;  ///< Cannot be hit just now.
    bool steerable = true;  ///< Obeys the player's buttons.
};

/// What drawing needs to know of a type.
struct TypeLook {
    AssetKey art;
    bool upright;
    Cell cell;
    Point size;
    Point pivot;
    double spin;
};

/// One frame, ready to draw. It needs no GL, and holds no pointer into the world. Keep one and refill it.
struct Scene {
    int frame = 0;
    std::vector<TypeLook> types;
    std::vector<std::string> sheets;  ///< For each type, the path of its PNG file, if it has one.

    // In the order of drawing, so that what can kill is on top.
    Batch harmless;  ///< Effects, items, the player's shots, actors and the ship.
    Layers threats;  ///< Bullets and lasers.
    Batch hitbox;

    /// What moves with the player's buttons: the hitbox, and the last `count` of `harmless`.
    struct Steered {
        Point pos;
        std::size_t count = 0;
    } steered;

    /// Between steps, the ship is drawn as if the same buttons stay down.
    void fill(const World& world, const Effects& effects, const Ship& ship = {});
    /// Gives the input of the next step, so that the ship is drawn on its true path between steps, as bullets are.
    void steer_ship(Input next);
};

/// For handing a scene to another process of the same program. Not a file format.
[[nodiscard]] std::string to_bytes(const Scene& scene);
/// Bytes that are cut short are an Error.
[[nodiscard]] Scene scene_from_bytes(std::string_view bytes);

}  // namespace argand::render
