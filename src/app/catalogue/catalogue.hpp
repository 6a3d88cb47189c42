#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace argand {
struct PatternEntry;
namespace game {
struct Campaign;
}
}  // namespace argand

namespace argand::app {

enum class Shelf { gallery, stages };

/// A file of patterns/, built into the program. `entry()` gives what its ARGAND_PATTERN declared.
struct Shipped {
    std::string_view name;    ///< The file's name without .cpp.
    std::string_view path;    ///< As its bullets' sites spell it: "patterns/spiral.cpp".
    Shelf shelf;              ///< `stages` for those of the demo game.
    std::string_view source;  ///< The file's text.
    PatternEntry (*entry)();

    /// The first sentence of the file's first comment.
    [[nodiscard]] std::string description() const;
    [[nodiscard]] std::uint64_t hash() const;
};

/// Every shipped pattern, in the order of the Meson files in patterns/.
[[nodiscard]] std::span<const Shipped> catalogue();

/// The pattern of this name, in any letter case, or null.
[[nodiscard]] const Shipped* find_shipped(std::string_view name);

/// As find_shipped, but an unknown name is an Error that lists the known ones.
[[nodiscard]] const Shipped& shipped(std::string_view name);

/// What patterns/demo/game.cpp declares.
[[nodiscard]] const game::Campaign& demo_campaign();

/// Identifies a pattern's text, whatever its byte order mark and line ends.
[[nodiscard]] std::uint64_t content_hash(std::string_view text);

}  // namespace argand::app
