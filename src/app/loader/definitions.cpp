#include "app/loader/definitions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <span>

#include "app/loader/source.hpp"
#include "argand/analysis/tokens.hpp"

namespace argand::app {
namespace {

using TokenTest = std::function<bool(std::span<const Token> code, std::size_t at)>;

std::optional<std::string> find_place(std::string_view name, const Paths& sources, const TokenTest& accepts) {
    const std::string word = unqualified(name);
    for (const std::filesystem::path& source : sources) {
        const std::string text = read_source(source);
        std::vector<Token> code = tokens_of(text);
        std::erase_if(code, [](const Token& token) { return token.is_comment(); });
        for (std::size_t at = 0; at < code.size(); ++at)
            if (code[at] == word && accepts(code, at))
                return fmt::format("{}:{}", spelling_of(source.lexically_normal()), code[at].line);
    }
    return std::nullopt;
}

bool ends_statement(const Token& token) { return token == ";" || token == "{" || token == "}"; }

bool may_end_type(const Token& token) {
    const bool is_word = std::isalnum(static_cast<unsigned char>(token.text.back())) != 0;
    return (is_word && token != "return" && token != "co_await") || token == ">" || token == "*" || token == "&";
}

bool looks_like_definition(std::span<const Token> code, std::size_t at) {
    if (at == 0 || at + 1 == code.size() || !may_end_type(code[at - 1])) return false;
    if (code[at + 1] == "=" || code[at + 1] == "{") return true;
    const auto end = std::ranges::find_if(code.subspan(at), ends_statement);
    if (code[at + 1] == "(") return end != code.end() && *end == "{";
    for (; at > 0 && !ends_statement(code[at - 1]); --at)
        if (code[at - 1] == "extern" || code[at - 1] == "(") return false;
    return true;
}

}  // namespace

std::string unqualified(std::string_view name) {
    name = name.substr(0, name.find_first_of("([<"));
    return std::string(name.substr(name.find_last_of(": ") + 1));
}

std::optional<std::string> first_mention(std::string_view name, const Paths& sources) {
    return find_place(name, sources, [](std::span<const Token>, std::size_t) { return true; });
}

std::optional<std::string> find_definition(std::string_view name, const Paths& sources) {
    return find_place(name, sources, looks_like_definition);
}

}  // namespace argand::app
