#pragma once

#include <optional>

#include "argand/base/text.hpp"
#include "argand/world/difficulty.hpp"

namespace argand {

/// In any letter case.
[[nodiscard]] inline std::optional<Difficulty> difficulty_named(std::string_view name) {
    for (const Difficulty difficulty : difficulties)
        if (lower_case(name) == name_of(difficulty)) return difficulty;
    return std::nullopt;
}

}  // namespace argand
