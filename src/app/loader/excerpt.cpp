#include "app/loader/excerpt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "app/loader/source.hpp"
#include "argand/analysis/tokens.hpp"
#include "argand/base/error.hpp"
#include "argand/base/text.hpp"

namespace argand::app {
namespace {

std::string text_or_nothing(const std::string& file) try { return read_source(file); } catch (const Error&) {
    return "";
}

// Where the place lies within `text`, or its end.
std::size_t offset_of(const SourcePlace& place, std::string_view text) {
    const std::vector<std::string_view> lines = lines_of(text);
    if (place.line < 1 || place.line > std::ssize(lines)) return text.size();
    const std::string_view line = lines[static_cast<std::size_t>(place.line - 1)];
    const auto column = static_cast<std::size_t>(std::max(place.column - 1, 0));
    return static_cast<std::size_t>(line.data() - text.data()) + std::min(column, line.size());
}

// Tokens that are read from the last to the first.
class Backwards {
public:
    explicit Backwards(std::span<const Token> tokens) : left_(tokens) {}

    [[nodiscard]] bool empty() const { return left_.empty(); }
    [[nodiscard]] Token peek() const { return empty() ? Token{} : left_.back(); }
    Token take() {
        const Token token = peek();
        if (!empty()) left_ = left_.first(left_.size() - 1);
        return token;
    }
    bool take_if(std::string_view text) { return peek() == text && (take(), true); }
    /// Takes all up to the `opener` that has no `closer` yet, and gives that.
    Token leave(std::string_view opener, std::string_view closer) {
        for (int depth = 0; !empty() && (depth > 0 || peek() != opener); take())
            depth += (peek() == closer) - (peek() == opener);
        return take();
    }

private:
    std::span<const Token> left_;
};

// `head` is what comes before an opening brace. A block, a class or an initialiser gives nothing.
std::optional<FunctionHead> as_function(Backwards head) {
    const bool ends_with_task = head.peek() == "Task";
    while (head.take_if("Task") || head.take_if("::") || head.take_if("argand") || head.take_if("->") ||
           head.take_if("mutable") || head.take_if("const") || head.take_if("noexcept")) {
    }
    if (head.peek() == "]") return FunctionHead{{}, true, ends_with_task};
    if (!head.take_if(")")) return std::nullopt;
    head.leave("(", ")");
    const Token name = head.take();
    for (const char* keyword : {"if", "constexpr", "for", "while", "switch", "catch"})
        if (name == keyword) return std::nullopt;
    while (head.take_if("::")) head.take();
    return FunctionHead{{}, name == "]" || name == ">", ends_with_task || head.peek() == "Task"};
}

}  // namespace

SplitLine line_at(const SourcePlace& place) {
    const std::string text = text_or_nothing(place.file);
    const std::size_t at = offset_of(place, text);
    const std::string before = text.substr(0, at);
    if (at == text.size()) return {};
    return {before.substr(before.rfind('\n') + 1), text.substr(at, text.find_first_of("\r\n", at) - at)};
}

std::string excerpt_at(const SourcePlace& place) {
    const auto [before, after] = line_at(place);
    if (before.empty() && after.empty()) return "";
    std::string indent;
    for (const char byte : before)
        if ((byte & 0xc0) != 0x80) indent += byte == '\t' ? '\t' : ' ';  // One for each character of UTF-8.
    return fmt::format("{:5} | {}{}\n      | {}^\n", place.line, before, after, indent);
}

std::optional<FunctionHead> function_around(const SourcePlace& place) {
    const std::string text = text_or_nothing(place.file);
    std::vector<Token> tokens = tokens_of(std::string_view(text).substr(0, offset_of(place, text)));
    std::erase_if(tokens, [](const Token& token) { return token.is_comment(); });
    for (Backwards code(tokens); !code.empty();) {
        const Token brace = code.leave("{", "}");
        std::optional<FunctionHead> head = as_function(code);
        if (!head) continue;
        const auto at = static_cast<std::size_t>(brace.text.data() - text.data());
        head->body = {place.file, brace.line, static_cast<int>(at - text.rfind('\n', at))};
        return head;
    }
    return std::nullopt;
}

}  // namespace argand::app
