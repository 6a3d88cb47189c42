#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "argand/base/sited.hpp"
#include "argand/bullets/color.hpp"
#include "argand/bullets/sprite.hpp"

// dialogue.hpp gives this its public name, so that a stage which does without it keeps that name for itself.
namespace argand::detail {

/// Someone who speaks, and may be a boss or fly a ship.
struct Character {
    std::string name{};
    Sprite portrait{};             ///< Upright, for dialogue and cut-ins. It is scaled to fit.
    Sprite sprite{};               ///< On the field, as a boss. Unless given, the boss has its type's.
    std::optional<Color> color{};  ///< Of the name. It also tints a portrait that is painted, not read from a file.
    std::vector<std::pair<std::string, Sprite>> expressions{};  ///< Other portraits, by name.

    /// The same character with the portrait of this expression. A wrong name is a Fault.
    [[nodiscard]] Character operator[](const Sited<std::string>& expression) const;
};

}  // namespace argand::detail
