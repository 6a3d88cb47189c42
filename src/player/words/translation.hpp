#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace argand::app {

inline constexpr std::size_t max_translation_bytes = 1 << 20;

struct Translation {
    std::string language;                                   ///< A tag such as "ja", or empty.
    std::map<std::string, std::string, std::less<>> words;  ///< By their English.
};

/// From the text of a TOML file: docs/text.rst. A mistake is a TextError.
[[nodiscard]] Translation parse_translation(std::string_view text);

/// The first "{name}" in `text`, as a part of it. A name has no brace and no space.
[[nodiscard]] std::optional<std::string_view> first_placeholder(std::string_view text);

}  // namespace argand::app
