#include "argand/asset_files/font_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>

#include "argand/base/error.hpp"

// FreeType and HarfBuzz pass over a table that is cut short without a word, and a headless command loads neither.
namespace argand {
namespace {

std::string_view font_part(std::string_view file, std::uint64_t start, std::uint64_t length, std::string_view what) {
    if (start + length > file.size())
        throw Error(
            fmt::format("byte {}: {} needs {} bytes, but the file ends at byte {}", start, what, length, file.size()));
    return file.substr(static_cast<std::size_t>(start), static_cast<std::size_t>(length));
}

std::uint64_t big_endian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (const char byte : bytes) number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

void check_font_signature(std::string_view start) {
    if (start.starts_with("wOF")) throw Error("it is a WOFF font; use the TTF or OTF file that it was made from");
    if (start != std::string_view("\0\1\0\0", 4) && start != "OTTO" && start != "true")
        throw Error("it is not a TTF, OTF or TTC font");
}

std::set<std::string> font_tables(std::string_view file, std::uint64_t start) {
    constexpr std::uint64_t header = 12, record = 16;
    const std::uint64_t count = big_endian(font_part(file, start, header, "the header").substr(4, 2));
    std::string_view list = font_part(file, start + header, count * record, "the list of tables");
    std::set<std::string> names;
    for (; !list.empty(); list.remove_prefix(record)) {
        std::string name(list.substr(0, 4));
        std::ranges::replace_if(name, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
        font_part(file, big_endian(list.substr(8, 4)), big_endian(list.substr(12, 4)), "the table \"" + name + '"');
        names.insert(name);
    }
    return names;
}

}  // namespace

void check_font_file(std::string_view bytes) {
    const std::uint64_t start =
        bytes.starts_with("ttcf") ? big_endian(font_part(bytes, 12, 4, "the list of fonts")) : 0;
    check_font_signature(start == 0 ? bytes.substr(0, 4) : font_part(bytes, start, 4, "the first font"));
    const std::set<std::string> tables = font_tables(bytes, start);
    for (const char* needed : {"cmap", "head", "hhea", "hmtx", "maxp"})
        if (!tables.contains(needed)) throw Error(fmt::format("it has no table \"{}\"", needed));
    if (!tables.contains("glyf") && !tables.contains("CFF ") && !tables.contains("CFF2"))
        throw Error("it has no outlines, and a font of bitmaps cannot be scaled");
}

}  // namespace argand
