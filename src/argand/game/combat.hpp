#pragma once

#include <optional>
#include <vector>

#include "argand/world/context.hpp"

// What a ship's fire and its bomb are written with.
namespace argand::game {

/// What one shot does, beside its flight.
struct ShotEffect {
    std::optional<int> damage{};     ///< Its type's, unless given.
    std::optional<bool> pierces{};   ///< It flies on, and strikes each enemy once. As its type, unless given.
    std::optional<double> homing{};  ///< It turns towards the nearest enemy by up to this angle a frame.
};

/// A shot of the player, from the emitter.
Body shoot(Context ctx, const Shot& shot, const ShotEffect& effect = {}, Site site = {});

/// Turns the clearable bullets in a circle into sparks, ends the clearable lasers that cross it, and deals `damage` to
/// each enemy that it reaches.
void blast(Context ctx, cmplx centre, double radius, int damage = 0, Site site = {});

/// Those on the field, oldest first. A boss is one while it can be shot.
[[nodiscard]] std::vector<Actor> enemies(Context ctx, Site site = {});
/// Takes health from an enemy that is on the field.
void hurt(Context ctx, const Actor& enemy, int damage, Site site = {});

/// Shows the emitter in its casting pose for a time. A boss does so itself as it declares a card, and a ship while
/// its bomb lasts.
void cast(Context ctx, Duration duration = 40);

}  // namespace argand::game
