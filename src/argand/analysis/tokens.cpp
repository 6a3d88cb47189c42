#include "argand/analysis/tokens.hpp"

#include <algorithm>
#include <string>

namespace argand {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

std::size_t through(std::string_view text, std::string_view closer, std::size_t from) {
    const std::size_t at = text.find(closer, from);
    return at == std::string_view::npos ? text.size() : at + closer.size();
}

std::size_t quoted_length(std::string_view text) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0] && text[at] != '\n') at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

std::size_t token_length(std::string_view text) {
    if (text.starts_with("//")) return through(text, "\n", 2);
    if (text.starts_with("/*")) return through(text, "*/", 2);
    if (text.starts_with("R\"")) return through(text, ')' + std::string(text.substr(2, text.find('(') - 2)) + '"', 2);
    if (text[0] == '"' || text[0] == '\'') return quoted_length(text);
    const bool number = is_digit(text[0]);
    const auto continues = [number](char c) {
        return is_letter(c) || is_digit(c) || (number && (c == '.' || c == '\''));
    };
    if (continues(text[0])) return static_cast<std::size_t>(std::ranges::find_if_not(text, continues) - text.begin());
    for (const std::string_view pair :
         {"::", "->", "&&", "||", "==", "!=", "<=", ">=", "<<", ">>", "+=", "-=", "*=", "/="})
        if (text.starts_with(pair)) return 2;
    return 1;
}

}  // namespace

std::vector<Token> tokens_of(std::string_view source) {
    std::vector<Token> tokens;
    for (int line = 1; !source.empty();) {
        const std::string_view text = source.substr(0, token_length(source));
        if (const auto first = static_cast<unsigned char>(text[0]); first > ' ' && first < 0x80)
            tokens.push_back({text, line});
        line += static_cast<int>(std::ranges::count(text, '\n'));
        source.remove_prefix(text.size());
    }
    return tokens;
}

}  // namespace argand
