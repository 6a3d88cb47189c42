#pragma once

#include <string_view>

namespace argand {

/// A copy that lasts as long as the program does, as a literal would. Equal texts get one copy, on any thread.
[[nodiscard]] const char* interned(std::string_view text);

}  // namespace argand
