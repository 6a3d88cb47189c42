#include "player/store/file_names.hpp"

#include <SDL_stdinc.h>
#include <fmt/format.h>

#include "argand/base/digest.hpp"

namespace argand::app {

std::string first_letters(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xc0) == 0x80) --bytes;
    return std::string(text.substr(0, bytes));
}

std::string safe_in_file_name(std::string_view text) {
    std::string safe = first_letters(text, 60);
    for (char& c : safe)
        if ((c & 0x80) == 0) c = SDL_isalnum(c) ? static_cast<char>(SDL_tolower(c)) : '-';
    return safe;
}

// A name that begins with a dash would be taken for an option.
std::string unique_file_name(std::string_view text) {
    const std::string name = fmt::format("{}-{:08x}", safe_in_file_name(text), Digest().add(text).value() >> 32);
    return name.substr(name.find_first_not_of('-'));
}

}  // namespace argand::app
