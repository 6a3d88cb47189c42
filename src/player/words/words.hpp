#pragma once

#include <concepts>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>

// The words of the menus and the HUD, in the game's language: docs/text.rst.
namespace argand::app {

struct Translation;

/// Null brings back English. No other thread may be in `tr`.
void use_translation(std::shared_ptr<const Translation> translation);

/// What stands for `{name}` in a phrase.
struct Placeholder {
    std::string_view name;
    std::string value;

    Placeholder(std::string_view key, std::string_view text) : name(key), value(text) {}
    Placeholder(std::string_view key, std::integral auto number) : name(key), value(std::to_string(number)) {}
};

/// The translation of an English phrase, or else the phrase itself: `tr("Stage {number}", {{"number", 2}})`.
/// A test finds the phrases by reading the sources, so each is a literal, here or in `translatable`.
[[nodiscard]] std::string tr(std::string_view english, std::initializer_list<Placeholder> values = {});

/// Marks a phrase in a table, which goes through `tr` later.
[[nodiscard]] constexpr const char* translatable(const char* english) { return english; }

}  // namespace argand::app
