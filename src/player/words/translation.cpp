#include "player/words/translation.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "argand/asset_files/text_file.hpp"
#include "argand/base/near_names.hpp"
#include "player/words/phrases.hpp"

namespace argand::app {
namespace {

constexpr std::int64_t translation_version = 1;
constexpr std::size_t max_phrase_bytes = 1000, max_line_bytes = 4000, max_language_bytes = 35;

[[noreturn]] void refuse_at(const toml::source_region& place, std::string_view cause) {
    throw TextError(static_cast<int>(place.begin.line), std::string(cause));
}

// toml++ recurses once for each dot of a key, with no limit.
void check_line_lengths(std::string_view text) {
    for (std::size_t line = 1, start = 0, end = 0; start < text.size(); ++line, start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        if (end - start > max_line_bytes)
            throw TextError(static_cast<int>(line), fmt::format("the line is longer than {} bytes", max_line_bytes));
    }
}

toml::table parse_toml(std::string_view text) {
    check_line_lengths(text);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& mistake) {
        refuse_at(mistake.source(), mistake.description());
    }
}

void check_known(const toml::node& place, std::string_view name, std::span<const std::string> names,
                 std::string_view what) {
    if (std::ranges::count(names, name) == 0)
        refuse_at(place.source(), fmt::format("\"{}\" is not {}; {}", name, what, suggest_names(name, names)));
}

std::vector<std::string> placeholders_in(std::string_view text) {
    std::vector<std::string> names;
    while (const auto found = first_placeholder(text)) {
        names.emplace_back(*found);
        text = {found->end(), text.end()};
    }
    return names;
}

void check_version(const toml::table& file) {
    const toml::node* node = file.get("version");
    if (!node) throw TextError(1, "it has no version; begin it with version = 1");
    const std::int64_t version = node->value_exact<std::int64_t>().value_or(0);
    if (version < 1) refuse_at(node->source(), "version must be 1");
    if (version > translation_version)
        refuse_at(node->source(), fmt::format("it has version {}, from a newer Argand", version));
}

std::string text_of(const toml::node& node, std::string_view key, std::size_t limit) {
    if (!node.is_string()) refuse_at(node.source(), fmt::format("\"{}\" must be given a text in quotes", key));
    const std::string& text = node.as_string()->get();
    if (text.size() > limit)
        refuse_at(node.source(), fmt::format("the text for \"{}\" is longer than {} bytes", key, limit));
    return text;
}

void add_word(Translation& translation, std::string_view english, const toml::node& node) {
    static const std::vector<std::string> phrases(english_phrases().begin(), english_phrases().end());
    check_known(node, english, phrases, "a phrase of the menus");
    const std::string text = text_of(node, english, max_phrase_bytes);
    for (const std::string& name : placeholders_in(text))
        check_known(node, name, placeholders_in(english), fmt::format("a placeholder of \"{}\"", english));
    if (!text.empty()) translation.words.emplace(english, text);
}

}  // namespace

std::optional<std::string_view> first_placeholder(std::string_view text) {
    for (std::size_t open = text.find('{'); open != text.npos; open = text.find('{', open + 1))
        if (const std::size_t close = text.find_first_of("{} ", open + 1); close != text.npos && text[close] == '}')
            return text.substr(open, close + 1 - open);
    return std::nullopt;
}

Translation parse_translation(std::string_view text) {
    const toml::table file = parse_toml(text);
    check_version(file);
    const std::vector<std::string> keys{"version", "language", "words"};
    for (const auto& [key, node] : file) check_known(node, key.str(), keys, "known before the line [words]");
    Translation translation;
    if (const toml::node* language = file.get("language"))
        translation.language = text_of(*language, "language", max_language_bytes);
    if (const toml::node* words = file.get("words")) {
        if (!words->is_table()) refuse_at(words->source(), "words must be a table: write [words] above them");
        for (const auto& [key, node] : *words->as_table()) add_word(translation, key.str(), node);
    }
    return translation;
}

}  // namespace argand::app
