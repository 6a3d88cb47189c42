#pragma once

#include <string>
#include <string_view>

// Shows the warnings of running patterns (see `World::warnings`) without saying anything twice.
namespace argand {

/// From now on every world's warnings go to stderr, each once however many worlds give it. This is for a program's
/// `main`.
void print_warnings();

/// Tells `print_warnings` what the compiler has said, so that it does not repeat that.
void note_compiler_warnings(std::string_view text);

/// Hands those notes on to the programs that we start from now on.
void export_compiler_warnings();

/// Whether `text`, from the compiler or from earlier runs, tells of the same mistake as a world's warning.
[[nodiscard]] bool has_told(std::string_view text, std::string_view warning);

}  // namespace argand
