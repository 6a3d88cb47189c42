#include "argand/asset_files/text_file.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <type_traits>

namespace argand {
namespace {

struct Encoding {
    const char* name;
    std::string_view mark;
    std::size_t unit;  // In bytes.
};

constexpr Encoding utf8_encoding{"UTF-8", "\xEF\xBB\xBF", 1}, utf16_little{"UTF-16LE", "\xFF\xFE", 2},
    utf16_big{"UTF-16BE", "\xFE\xFF", 2};
// Shift-JIS as Windows writes it, in which a backslash is not a yen sign.
constexpr Encoding shift_jis{"CP932", "", 1};

struct DecodedText {
    std::string text;
    std::size_t mistakes = 0;
    std::size_t first_mistake = 0;  // Its place in `text`.
};

using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

Converter converter_from(const Encoding& encoding) {
    const auto handle = iconv_open("UTF-8", encoding.name);
    if (reinterpret_cast<std::intptr_t>(handle) == -1)
        throw Error(fmt::format("this system cannot decode {}; save the file as UTF-8", encoding.name));
    return {handle, iconv_close};
}

DecodedText decode_as(const Encoding& encoding, std::string_view file) {
    const Converter converter = converter_from(encoding);
    DecodedText decoded{std::string(3 * file.size(), 0)};  // No byte becomes more than three.
    char *in = const_cast<char*>(file.data()), *out = decoded.text.data();
    std::size_t unread = file.size(), room = decoded.text.size();
    while (unread > 0 && iconv(converter.get(), &in, &unread, &out, &room) == static_cast<std::size_t>(-1)) {
        if (decoded.mistakes++ == 0) decoded.first_mistake = decoded.text.size() - room;
        const std::size_t skipped = std::min(encoding.unit, unread);
        in += skipped, unread -= skipped;
        out = std::copy_n("\xEF\xBF\xBD", 3, out), room -= 3;
    }
    decoded.text.resize(decoded.text.size() - room);
    return decoded;
}

// Only UTF-16 has zero bytes, and they are mostly the high halves of ASCII letters and line ends.
std::optional<Encoding> unmarked_utf16(std::string_view file) {
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = file.find('\0'); at != std::string_view::npos; at = file.find('\0', at + 1)) ++zeros[at % 2];
    if (zeros[0] + zeros[1] == 0) return std::nullopt;
    return zeros[0] > zeros[1] ? utf16_big : utf16_little;
}

DecodedText decode_any(std::string_view file) {
    for (const Encoding& encoding : {utf8_encoding, utf16_little, utf16_big})
        if (file.starts_with(encoding.mark)) return decode_as(encoding, file.substr(encoding.mark.size()));
    if (const std::optional<Encoding> utf16 = unmarked_utf16(file)) return decode_as(*utf16, file);
    DecodedText unicode = decode_as(utf8_encoding, file);
    if (unicode.mistakes == 0) return unicode;
    DecodedText japanese = decode_as(shift_jis, file);
    return std::move(japanese.mistakes < unicode.mistakes ? japanese : unicode);
}

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (char last = 0; const char letter : text) {
        if (letter != '\n' || last != '\r') plain += letter == '\r' ? '\n' : letter;
        last = letter;
    }
    return plain;
}

}  // namespace

TextError::TextError(int line, const std::string& cause, int column)
    : Error(fmt::format("line {}: {}", line, cause)), line_(line), column_(column) {}

TextError TextError::about(std::string_view subject) const {
    return {line_, fmt::format("{}{}", subject, std::strchr(what(), ':')), column_};
}

std::string TextError::in_file(std::string_view path) const {
    return fmt::format("{}:{}{}{}", path, line_, column_ > 0 ? fmt::format(":{}", column_) : "",
                       std::strchr(what(), ':'));
}

std::string decode_text(std::string_view file) {
    const DecodedText decoded = decode_any(file);
    if (decoded.mistakes == 0) return with_plain_line_ends(decoded.text);
    const std::string before = with_plain_line_ends(std::string_view(decoded.text).substr(0, decoded.first_mistake));
    throw TextError(1 + static_cast<int>(std::ranges::count(before, '\n')),
                    "this is not text in UTF-8, UTF-16 or Shift-JIS; save the file as UTF-8");
}

std::string decode_text_leniently(std::string_view file) { return with_plain_line_ends(decode_any(file).text); }

}  // namespace argand
