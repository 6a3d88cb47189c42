#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Authors' source files.
namespace argand::app {

/// Its text, or an Error with the cause.
[[nodiscard]] std::string read_source(const std::filesystem::path& file);

/// Whether the file's code, apart from its comments and strings, has this word.
[[nodiscard]] bool has_word(const std::filesystem::path& source, std::string_view word);

/// Absolute, and with no link or dot on the way. The file itself may be a link.
[[nodiscard]] std::filesystem::path real_place_of(const std::filesystem::path& file);

/// What a folder holds, but for hidden files such as drafts. A missing folder holds nothing.
[[nodiscard]] std::vector<std::filesystem::path> visible_files_in(const std::filesystem::path& folder);

[[nodiscard]] bool is_within(const std::filesystem::path& file, const std::filesystem::path& folder);

/// How the compiler is given a file, and so how messages name it: from here if it lies below, and never like an option.
[[nodiscard]] std::string spelling_of(const std::filesystem::path& absolute);

}  // namespace argand::app
