#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "app/catalogue/catalogue.hpp"

namespace argand::app {

/// The text of a pattern as some release shipped it.
struct ReleasedText {
    std::uint64_t hash;
    std::string_view today;  ///< The name of the shipped pattern that it has become.
};

/// Oldest first. Rows are only ever added, since replays know their patterns by these hashes.
[[nodiscard]] std::span<const ReleasedText> released_texts();

/// The one of `patterns` that has this text, or had it in a release; or null.
[[nodiscard]] const Shipped* find_shipped_by_hash(std::uint64_t hash, std::span<const Shipped> patterns = catalogue());

}  // namespace argand::app
