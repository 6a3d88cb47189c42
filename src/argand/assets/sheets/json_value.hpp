#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace argand::sheets {

inline constexpr std::size_t max_json_depth = 64, max_json_values = 2'000'000;

/// A JSON value that knows its line, and keeps its members in the file's order. Whatever asks it for what it is not
/// gets a TextError.
struct JsonValue {
    enum class Kind : std::uint8_t { null, boolean, number, string, array, object };

    Kind kind = Kind::null;
    int line = 0;
    double number = 0;   ///< 0 or 1 for a boolean.
    std::string key{};   ///< As a member of an object.
    std::string text{};  ///< Of a string.
    std::vector<JsonValue> children{};

    /// A member of an object, unless it is absent or null.
    [[nodiscard]] const JsonValue* find(std::string_view name) const;
    [[nodiscard]] const JsonValue& operator[](std::string_view name) const;

    [[nodiscard]] bool as_bool() const;
    [[nodiscard]] double as_number(double min, double max) const;
    [[nodiscard]] int as_int(int min, int max) const;
    [[nodiscard]] const std::string& as_string() const;
    /// The children of an array or of an object.
    [[nodiscard]] const std::vector<JsonValue>& items() const;
};

/// Comments are allowed. Bad syntax, and input past the limits, is a TextError.
[[nodiscard]] JsonValue parse_json(std::string text);

}  // namespace argand::sheets
