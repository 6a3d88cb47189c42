#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/loader/recipe.hpp"

// Places such as "moon/gap.cpp:12" for a demangled name. These go by the look of the text, and only word a message.
namespace argand::app {

/// The last word of the name itself: "forest" of "moon::forest(argand::Context)".
[[nodiscard]] std::string unqualified(std::string_view name);

[[nodiscard]] std::optional<std::string> first_mention(std::string_view name, const Paths& sources);
[[nodiscard]] std::optional<std::string> find_definition(std::string_view name, const Paths& sources);

}  // namespace argand::app
