#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "app/cli/options.hpp"
#include "app/loader/loader.hpp"

namespace argand::app {

/// P, with what the options choose of it.
struct Selection {
    /// Of a game, the pattern is the chosen stage, with the ship's figures, for a world with no Session.
    LoadedPattern loaded;
    Setup setup;                         ///< On the game's field, unless another is given.
    std::optional<std::string> stage{};  ///< Of a game, its name.
    std::size_t ship = 0;
    NamedPattern recorded{};  ///< The pattern as a Session plays it, and as its replay knows it.
};

/// --stage and --ship are Errors unless P has such things.
[[nodiscard]] Selection select_within(const LoadedPattern& loaded, const WorldOptions& options);

/// Loads P. A bad option is refused first, if that can be known without P.
[[nodiscard]] Selection load_selection(const std::string& name, const WorldOptions& options);

}  // namespace argand::app
