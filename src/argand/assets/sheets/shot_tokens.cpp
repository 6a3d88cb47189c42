#include "argand/assets/sheets/shot_tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "argand/asset_files/text_file.hpp"

namespace argand::sheets {
namespace {

constexpr double largest_shot_number = 2e9;

bool is_in_number(char letter) { return (letter >= '0' && letter <= '9') || letter == '.'; }
bool starts_word(char letter) { return ((letter | 32) >= 'a' && (letter | 32) <= 'z') || letter == '_'; }
bool is_in_word(char letter) { return starts_word(letter) || is_in_number(letter); }
// Outside ASCII there can only be a wide space or a stray note.
bool is_blank(char letter) { return static_cast<signed char>(letter) <= ' '; }

std::size_t run_of(std::string_view text, bool (*belongs)(char)) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
}

}  // namespace

std::string_view ShotTokens::advance(std::size_t count) {
    const std::string_view passed = rest_.substr(0, count);
    rest_.remove_prefix(passed.size());
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    return passed;
}

void ShotTokens::skip_blanks() {
    for (;;) {
        advance(run_of(rest_, is_blank));
        if (rest_.starts_with("//")) {
            advance(rest_.find('\n'));
        } else if (rest_.starts_with("/*")) {
            const std::size_t end = rest_.find("*/", 2);
            if (end == std::string_view::npos) throw TextError(line_, "this comment has no closing */");
            advance(end + 2);
        } else {
            return;
        }
    }
}

ShotTokens::Token ShotTokens::scan() {
    const int last_line = line_;
    skip_blanks();
    if (rest_.empty()) return {Kind::end, "", last_line};
    if (starts_word(rest_[0])) return {Kind::word, advance(run_of(rest_, is_in_word)), line_};
    if (is_in_number(rest_[0])) return {Kind::number, advance(run_of(rest_, is_in_number)), line_};
    if (rest_[0] != '"') return {Kind::sign, advance(1), line_};
    const std::size_t end = rest_.find_first_of("\"\n", 1);
    if (end == std::string_view::npos || rest_[end] != '"') throw TextError(line_, "this string has no closing quote");
    return {Kind::string, advance(end + 1), line_};
}

ShotTokens::Token ShotTokens::next() { return std::exchange(ahead_, scan()); }

void ShotTokens::refuse_next(std::string_view wanted) const {
    const std::string found =
        ahead_.kind == Kind::end ? "the end of the file" : fmt::format("'{}'", ahead_.text.substr(0, 40));
    throw TextError(ahead_.line, fmt::format("expected {}, but found {}", wanted, found));
}

ShotTokens::Token ShotTokens::take(Kind kind, const char* wanted) {
    if (ahead_.kind != kind) refuse_next(wanted);
    return next();
}

bool ShotTokens::accept(std::string_view text) {
    const bool matches = ahead_.text == text;
    if (matches) next();
    return matches;
}

void ShotTokens::expect(std::string_view text) {
    if (!accept(text)) refuse_next(fmt::format("'{}'", text));
}

double ShotTokens::number() {
    const bool negative = !accept("+") && accept("-");
    const char *const first = ahead_.text.data(), *const last = first + ahead_.text.size();
    double value = 0;
    if (ahead_.kind != Kind::number || std::from_chars(first, last, value) != std::from_chars_result{last, {}})
        refuse_next("a number");
    if (value > largest_shot_number) refuse_next("a number of at most two thousand million");
    next();
    return negative ? -value : value;
}

std::vector<double> ShotTokens::numbers() {
    if (!accept("(")) return {number()};
    std::vector<double> list{number()};
    while (accept(",") && ahead_.text != ")") list.push_back(number());
    expect(")");
    return list;
}

std::string_view ShotTokens::word() { return take(Kind::word, "a word").text; }

std::string_view ShotTokens::string() {
    const std::string_view quoted = take(Kind::string, "a name in quotes").text;
    return quoted.substr(1, quoted.size() - 2);
}

}  // namespace argand::sheets
