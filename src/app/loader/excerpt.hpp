#pragma once

#include <optional>
#include <string>

#include "app/loader/diagnostics.hpp"

// What stands at a place that the compiler has named. These only word a message; none finds a mistake.
namespace argand::app {

/// A line of source, split at a place. Both parts are empty if it cannot be read.
struct SplitLine {
    std::string before;
    std::string after;
};

[[nodiscard]] SplitLine line_at(const SourcePlace& place);

/// The line with its number, and a caret below it; or nothing. Each ends with a newline.
[[nodiscard]] std::string excerpt_at(const SourcePlace& place);

struct FunctionHead {
    SourcePlace body;  ///< Its opening brace.
    bool is_lambda = false;
    bool returns_task = false;
};

/// The innermost function or lambda whose braces hold the place.
[[nodiscard]] std::optional<FunctionHead> function_around(const SourcePlace& place);

}  // namespace argand::app
