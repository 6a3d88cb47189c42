#pragma once

#include <filesystem>
#include <string>

#include "app/loader/cache.hpp"
#include "app/loader/compiler_choice.hpp"
#include "argand/platform/process.hpp"

namespace argand::app {

/// A C++ compiler that compiles patterns correctly.
struct Compiler {
    Words command;         ///< The program and its flags, but for the linker's.
    Words link_flags;      ///< They go last, and only on commands that link.
    Words search_flags;    ///< For authors' files only, so that they need no precompiled header of their own.
    std::string identity;  ///< It changes when the compiler does.
    bool is_clang = false;
};

/// $CXX, or else `default_compiler`. One that is missing, or known to miscompile patterns, is an Error of one line.
[[nodiscard]] Compiler find_compiler(const Cache& cache);

/// As it was once chosen. If that program is now missing or too old, the present one gets its flags.
[[nodiscard]] Compiler find_compiler(const Cache& cache, const CompilerChoice& choice);

/// Clang 16 or later, so that two calls in one expression run in one order on every system: the compiler that built
/// the program if it is one, or else one on the PATH. With none, an Error says what to install.
[[nodiscard]] Compiler default_compiler(const Cache& cache);

/// Changes whenever the file does. It stands for a version in the keys of the cache.
[[nodiscard]] std::string version_of(const std::filesystem::path& file);

/// The compiler that built the program. Only it has the runtime of the program's sanitizers.
[[nodiscard]] Words building_compiler();

}  // namespace argand::app
