#include "player/words/words.hpp"

namespace argand::app {

std::string tr(std::string_view english, std::initializer_list<Placeholder> values) {
    std::string text(english);
    for (const Placeholder& given : values)
        if (const std::size_t at = text.find('{' + std::string(given.name) + '}'); at != text.npos)
            text.replace(at, given.name.size() + 2, given.value);
    return text;
}

}  // namespace argand::app
