#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "argand/render/effects.hpp"
#include "argand/render/layers.hpp"
#include "argand/render/rgba.hpp"
#include "argand/render/scene_screen.hpp"
#include "argand/world/player.hpp"

namespace argand::render {

/// How to show the player, whose place comes from the world.
struct Ship {
    bool visible = true;
    bool hitbox = true;                 ///< Marks what can be hit even when the player is not focused.
    bool shielded = false;              ///< Cannot be hit just now.
    bool steerable = true;              ///< Obeys the player's buttons.
    Sprite sprite{SpriteName("ship")};  ///< One of a file is shown as it is drawn, unless it says which way it points.
    Color color = rgb(0x3c8cff);
    std::optional<int> casting_since{};  ///< The frame on which it took its casting pose.
};

/// An actor that is in its casting pose.
struct Cast {
    std::uint64_t actor;  ///< Its id.
    int since;            ///< The frame on which it began.
};

/// What a game knows of its actors.
struct Roles {
    std::span<const Cast> casts{};
    std::optional<std::uint64_t> echoed{};  ///< The id of an actor that is to show through the bullets.
};

/// Something that is drawn but is not a body, such as an aura.
struct Decor {
    Sprite sprite;  ///< With no size, a named one has its asset's.
    Point pos;
    Rgba color;
    double scale = 1;
    Point heading = 1;
};

/// A sprite with its picture found: a named asset, a cell of a sheet, the frames of an art, or nothing.
struct SceneSprite {
    struct Layout {
        AssetKey name;
        Cell cell;
        Point size;
        Point pivot;
        bool upright;
        double spin;
    } layout{};
    std::shared_ptr<const SpriteAsset> asset{};
    std::string sheet{};  ///< The path of its PNG file.
    const detail::SpriteArt* art = nullptr;
};

/// One frame, ready to draw. It needs no GL, and holds no pointer into the world. Keep one and refill it.
struct Scene {
    int frame = 0;
    Point field = field_size;
    std::vector<SceneSprite> type_sprites;   ///< For each of the world's types.
    std::vector<SceneSprite> decor_sprites;  ///< For all else that has been drawn.

    // In the order of drawing, so that what can kill is on top.
    Batch harmless;  ///< Decor, particles, items, the player's shots, actors and the ship.
    Layers threats;  ///< Bullets and lasers.
    Batch hitbox;

    /// What moves with the player's buttons: the hitbox, and the last `count` of `harmless`.
    struct Steered {
        Point pos;
        PlayerSpec spec;
        PlayerModifiers modifiers;
        std::size_t count = 0;
    } steered;

    SceneScreen screen{};
    Batch echoes{};  ///< Faint copies of what must show through the threats. They lie beneath the hitbox.

    /// `decor` lies beneath all else. Between steps, the ship is drawn as if the same buttons stay down.
    /// A sprite's name is looked up when the scene first meets it; an unknown one is an Error.
    void fill(const World& world, const Effects& effects, const Ship& ship = {}, std::span<const Decor> decor = {},
              const Roles& roles = {});
    /// Gives the input of the next step, so that the ship is drawn on its true path between steps, as bullets are.
    void steer_ship(Input next);
};

/// For handing a scene to another process of the same program. Not a file format. Sprites that were added after the
/// program started, as a pattern's are, go along as pictures.
[[nodiscard]] std::string to_bytes(const Scene& scene);
/// Bytes that are cut short are an Error.
[[nodiscard]] Scene scene_from_bytes(std::string_view bytes);

/// The same for one sprite, such as a portrait. A named one is added to the assets of the process that reads it.
[[nodiscard]] std::string to_bytes(const Sprite& sprite);
[[nodiscard]] Sprite sprite_from_bytes(std::string_view bytes);

}  // namespace argand::render
