#pragma once

#include <cctype>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Reading what a user has typed.
namespace argand {

[[nodiscard]] inline std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

/// Without their newlines. They refer to `text`.
[[nodiscard]] inline std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t at = 0; at < text.size(); at += lines.back().size() + 1)
        lines.push_back(text.substr(at, text.find('\n', at) - at));
    return lines;
}

[[nodiscard]] inline std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return lower;
}

/// With its dot, in lower case.
[[nodiscard]] inline std::string extension_of(const std::filesystem::path& file) {
    return lower_case(file.extension().string());
}

}  // namespace argand
