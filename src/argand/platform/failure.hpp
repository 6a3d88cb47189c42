#pragma once

#include <cerrno>
#include <filesystem>
#include <string>
#include <system_error>

#include "argand/base/error.hpp"

// For this folder's sources only.
namespace argand {

/// Reads "a.png: cannot write it: No space left on device".
[[nodiscard]] inline Error system_failure(const std::filesystem::path& path, const char* action, int code = errno) {
    return Error(path.string() + ": cannot " + action + " it: " + std::generic_category().message(code));
}

}  // namespace argand
