#pragma once

#include <string_view>

namespace argand {

[[nodiscard]] bool stderr_is_terminal();

/// It takes no lock and no memory, so a crash handler may call it.
void write_to_stderr(std::string_view text);

}  // namespace argand
