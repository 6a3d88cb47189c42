#include "player/words/words.hpp"

#include <algorithm>
#include <utility>

#include "player/words/translation.hpp"

namespace argand::app {
namespace {

std::shared_ptr<const Translation> translation_in_use;

std::string_view translated(std::string_view english) {
    if (!translation_in_use) return english;
    const auto found = translation_in_use->words.find(english);
    return found == translation_in_use->words.end() ? english : found->second;
}

}  // namespace

void use_translation(std::shared_ptr<const Translation> translation) { translation_in_use = std::move(translation); }

std::string tr(std::string_view english, std::initializer_list<Placeholder> values) {
    std::string_view rest = translated(english);
    std::string text;
    while (const auto braced = first_placeholder(rest)) {
        const auto* given = std::ranges::find(values, braced->substr(1, braced->size() - 2), &Placeholder::name);
        text.append(rest.begin(), braced->begin()).append(given == values.end() ? *braced : given->value);
        rest = {braced->end(), rest.end()};
    }
    return text.append(rest);
}

}  // namespace argand::app
