#pragma once

#include <optional>
#include <string>

#include "app/loader/diagnostics.hpp"

// The mistakes of docs/mistakes.rst, as they show in a compiler's diagnostics.
namespace argand::app {

struct Mistake {
    SourcePlace place;
    std::string advice;
    bool is_error = true;
    bool misleads_compiler = false;  ///< Its other errors may only be echoes of this one.
};

/// Whether it only says that a Task is made at its place: see ARGAND_TASK_MARK.
[[nodiscard]] bool is_task_mark(const Diagnostic& diagnostic);

[[nodiscard]] bool is_unused_variable(const Diagnostic& diagnostic);

/// `diagnostic` lies in the author's code. `is_of_task` says whether a Task is made at its very place.
[[nodiscard]] std::optional<Mistake> recognise_mistake(const Diagnostic& diagnostic, bool is_of_task);

}  // namespace argand::app
