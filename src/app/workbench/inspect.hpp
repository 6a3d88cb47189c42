#pragma once

#include <optional>
#include <vector>

#include "app/workbench/protocol.hpp"
#include "argand/world/world.hpp"

// What the workbench reads from a world, beside its scene.
namespace argand::app::workbench {

/// Overlays are for this many bullets, the oldest. More would hide the field.
inline constexpr std::size_t max_overlaid = 20'000;

/// The nearest bullet that reaches into the circle, or else the topmost laser that does.
[[nodiscard]] std::optional<ObjectId> object_at(const World& world, Circle circle);

/// Nothing unless it is alive. `code` is left for `code_at`, which is slower.
[[nodiscard]] std::optional<Inspection> inspect(const World& world, std::optional<ObjectId> object);

/// The text of a line of a pattern, with those that continue its call; empty if the file cannot be read.
[[nodiscard]] std::string code_at(const std::string& file, int line);

/// Adds the outlines of all that can hit or be hit: bullets, lasers, actors, and a player that is not a point.
void outline_hitboxes(const World& world, Picture& picture);

/// From each bullet to where its velocity would take it in ten frames.
[[nodiscard]] std::vector<Segment> velocity_arrows(const World& world);

}  // namespace argand::app::workbench
