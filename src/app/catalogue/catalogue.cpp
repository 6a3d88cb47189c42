#include "app/catalogue/catalogue.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <sstream>

#include "argand/base/error.hpp"
#include "argand/base/text.hpp"

namespace argand::app {
namespace {

std::string first_comment(std::string_view source) {
    std::istringstream lines{std::string(source)};
    std::string comment;
    for (std::string line; std::getline(lines, line);) {
        const std::size_t words = line.find_first_not_of("/ ");
        if (line.starts_with("//") && words != std::string::npos)
            comment += line.substr(words) + ' ';
        else if (!comment.empty())
            break;
    }
    return comment;
}

}  // namespace

std::string Shipped::description() const {
    const std::string comment = first_comment(source);
    const std::size_t stop = comment.find(". ");
    return comment.substr(0, stop == std::string::npos ? comment.size() - 1 : stop + 1);
}

std::uint64_t Shipped::hash() const { return content_hash(source); }

const Shipped* find_shipped(std::string_view name) {
    const auto found = std::ranges::find(catalogue(), lower_case(name), &Shipped::name);
    return found == catalogue().end() ? nullptr : &*found;
}

const Shipped& shipped(std::string_view name) {
    if (const Shipped* found = find_shipped(name)) return *found;
    std::string names;
    for (const Shipped& known : catalogue()) names += fmt::format("{}{}", names.empty() ? "" : ", ", known.name);
    throw Error(
        fmt::format("{}: no such pattern; give a game's folder, a .cpp file, a .xml file or one of {}", name, names));
}

std::uint64_t content_hash(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string plain(text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
    std::erase(plain, '\r');
    return XXH3_64bits(plain.data(), plain.size());
}

}  // namespace argand::app
