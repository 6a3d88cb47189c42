#pragma once

#include <fmt/format.h>

#include <charconv>
#include <optional>
#include <string_view>
#include <type_traits>

#include "argand/base/error.hpp"
#include "argand/base/text.hpp"

namespace argand::app {

/// The decimal number that is the whole of `text`, but for spaces and a plus sign.
template <class Number>
[[nodiscard]] std::optional<Number> to_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number number{};
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (failure != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

/// As to_number, but anything else than a number from `min` to `max` is an Error that names the option.
template <class Number>
[[nodiscard]] Number parse_number(std::string_view option, std::string_view text, Number min, Number max) {
    const std::optional<Number> number = to_number<Number>(text);
    if (number && *number >= min && *number <= max) return *number;
    const char* kind = std::is_integral_v<Number> ? "a whole number" : "a number";
    throw Error(fmt::format("{} {}: it must be {} from {} to {}", option, text, kind, min, max));
}

}  // namespace argand::app
