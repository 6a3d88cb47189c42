#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "argand/platform/process.hpp"

// What the environment says about the compiler.
namespace argand::app {

/// A folder in which the compiler looks for headers, and the flag that says so.
struct SearchFolder {
    std::string flag;
    std::filesystem::path folder;
};

/// $CXX, $CPATH and $CPLUS_INCLUDE_PATH, in a form that means the same from any working folder.
struct CompilerChoice {
    Words program;  ///< None for the default compiler.
    Words flags;    ///< But for those of `folders`.
    std::vector<SearchFolder> folders;
};

[[nodiscard]] CompilerChoice chosen_compiler();

/// The words of $CXX as they stand.
[[nodiscard]] Words command_in_cxx();

[[nodiscard]] Words folders_in_variable(const char* name);
/// With no empty words.
[[nodiscard]] Words split_at(const std::string& text, char separator);
[[nodiscard]] bool is_object_or_library(const std::string& word);

}  // namespace argand::app
