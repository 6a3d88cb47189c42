#pragma once

#include <string>
#include <string_view>

namespace argand {

/// The text of a file as UTF-8, with no byte order mark and with plain line ends. Text that cannot be decoded is an
/// Error with the line and the cause.
[[nodiscard]] std::string decode_text(std::string_view file);

}  // namespace argand
