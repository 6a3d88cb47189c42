#include "argand/platform/terminal.hpp"

#include <unistd.h>

namespace argand {

bool stderr_is_terminal() { return isatty(STDERR_FILENO) != 0; }

void write_to_stderr(std::string_view text) {
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
}

}  // namespace argand
