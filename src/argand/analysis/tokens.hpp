#pragma once

#include <string_view>
#include <vector>

namespace argand {

/// A word, a number, a literal, a comment or an operator of C++ source.
struct Token {
    std::string_view text;
    int line;

    [[nodiscard]] bool is_comment() const { return text.starts_with("//") || text.starts_with("/*"); }
    bool operator==(std::string_view other) const { return text == other; }
};

/// Takes any text apart, well enough to tell code from comments and strings. The tokens refer to it.
[[nodiscard]] std::vector<Token> tokens_of(std::string_view source);

}  // namespace argand
