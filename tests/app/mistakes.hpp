#pragma once

#include <algorithm>
#include <vector>

#include "app/patterns.hpp"
#include "argand/base/text.hpp"

// Many mistakes go into one pattern file, so that one run of the compiler tells of them all.
namespace argand::test {

/// The body of a task, on one line; and words that the first line of its message must have.
struct Row {
    std::string code;
    std::string advice{};
};
using Rows = std::vector<Row>;

/// Row n of `file_of` lies on this line, plus n.
inline constexpr int first_row_line = 9;

/// A pattern that spawns each row as a task. `sub`, `counted`, `carried` and the double `x`, which is 1.5, are at hand.
[[nodiscard]] inline std::string file_of(const Rows& rows) {
    std::string text = R"(#include <argand/pattern.hpp>
#include <tuple>
using namespace argand;
Task sub(Context) { co_await frames(5); }
Task counted(Context, int n) { co_await frames(n); }
Task carried(Context, Bullet, int n) { co_await frames(n); }
void plain(Context) {}
#define ROW(n) Task row##n([[maybe_unused]] Context ctx, [[maybe_unused]] double x)
)";
    std::string spawns;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        text += fmt::format("ROW({}) {{ {} co_return; }}\n", at, rows[at].code);
        spawns += fmt::format("ctx.spawn(row{}, 1.5);", at);
    }
    return text + "Task all(Context ctx) {" + spawns + "co_return; }\nARGAND_PATTERN(all);\n";
}

/// Each message with its excerpt, whose lines are indented.
[[nodiscard]] inline std::vector<std::string> messages_in(const std::string& text) {
    std::vector<std::string> messages;
    for (const std::string_view line : lines_of(text)) {
        if (messages.empty() || !line.starts_with(' ')) messages.emplace_back();
        messages.back().append(line) += '\n';
    }
    return messages;
}

/// Each row has one short message, which starts with its file and line; and nothing else is said.
inline void check_messages(const std::string& text, const Rows& rows, const std::string& label) {
    INFO(text);
    const std::vector<std::string> messages = messages_in(text);
    CHECK(messages.size() == rows.size());
    for (std::size_t at = 0; at < rows.size(); ++at) {
        INFO(rows[at].code);
        const std::string place = fmt::format("p.cpp:{}:", first_row_line + at);
        const auto found = std::ranges::find_if(messages, [&](const std::string& it) { return it.starts_with(place); });
        REQUIRE(found != messages.end());
        const std::string headline = found->substr(0, found->find('\n'));
        CHECK((has(headline, ": " + label + ": ") && has(headline, rows[at].advice)));
        CHECK(lines_of(*found).size() <= 8);
    }
}

}  // namespace argand::test
