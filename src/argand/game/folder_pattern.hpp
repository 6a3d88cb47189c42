#pragma once

#include "argand/world/context.hpp"

namespace argand::detail {

/// What ARGAND_PATTERN declares in a file of a game's folder. Each game's library has a list of its own.
struct FolderPattern {
    [[gnu::visibility("hidden")]] static inline const FolderPattern* last = nullptr;

    const char* file;
    Task (*run)(Context);
    const FolderPattern* previous = last;

    FolderPattern(const char* in_file, Task (*task)(Context)) : file(in_file), run(task) { last = this; }
};

}  // namespace argand::detail
