#pragma once

#include <span>
#include <string>
#include <string_view>

namespace argand {

/// For the error about a wrong name: `did you mean "a" or "b"?`, or else `there are "c", "d"`. It stays short however
/// many `names` there are.
[[nodiscard]] std::string suggest_names(std::string_view wrong, std::span<const std::string> names);

}  // namespace argand
