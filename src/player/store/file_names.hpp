#pragma once

#include <string>
#include <string_view>

// Names of files, made from any text.
namespace argand::app {

/// As many whole letters of UTF-8 as fit in so many bytes.
[[nodiscard]] std::string first_letters(std::string_view text, std::size_t bytes);

/// The text's first letters and digits, of any script, with dashes for all else.
[[nodiscard]] std::string safe_in_file_name(std::string_view text);

/// The same with a hash of the whole text, so that no two share a name.
[[nodiscard]] std::string unique_file_name(std::string_view text);

}  // namespace argand::app
