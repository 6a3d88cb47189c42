#pragma once

#include <string>

// What the program is told by its surroundings.
namespace argand {

/// What stands between the folders of a variable such as PATH.
inline constexpr char folder_list_separator = ':';

/// The value of a variable, which is empty if it is not set.
[[nodiscard]] std::string environment(const char* name);

/// Programs that we start from now on get it too. No other thread may be reading a variable.
void set_environment(const char* name, const std::string& value);

/// The date and time in the user's time zone, by a format of `std::strftime`.
[[nodiscard]] std::string local_time(const char* format);

}  // namespace argand
