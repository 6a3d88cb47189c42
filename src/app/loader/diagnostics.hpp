#pragma once

#include <string>
#include <string_view>
#include <vector>

// Reads what Clang or GCC prints when it is told to show no excerpts.
namespace argand::app {

struct SourcePlace {
    std::string file;  ///< As the compiler spells it. Empty for no place.
    int line = 0;
    int column = 0;  ///< In bytes, from 1.

    bool operator==(const SourcePlace&) const = default;
};

/// One line of the compiler's.
struct Remark {
    SourcePlace place;
    std::string label;  ///< "fatal error", "error", "warning" or "note". None on a line with no place, which is whole.
    std::string text;
};

/// An error or a warning; or a line of no known form, such as the linker's.
struct Diagnostic : Remark {
    std::vector<SourcePlace> callers;  ///< Where the templates and macros around it were used, innermost first.
    std::vector<Remark> notes;         ///< All but those.

    [[nodiscard]] bool is_error() const { return label.ends_with("error"); }
};

[[nodiscard]] std::vector<Diagnostic> parse_diagnostics(std::string_view output);

}  // namespace argand::app
