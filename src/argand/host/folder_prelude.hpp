#pragma once

// What the program puts before every source of a game's folder, after pattern_prelude.hpp.

#include "argand/game/folder_pattern.hpp"

extern "C" [[gnu::weak, gnu::visibility("default")]] const argand::detail::FolderPattern* argand_folder_patterns() {
    return argand::detail::FolderPattern::last;
}

// The folder's files share one library, so each pattern joins a list.
#undef ARGAND_PATTERN
#define ARGAND_PATTERN(task) ARGAND_NUMBERED_PATTERN(task, __COUNTER__)
#define ARGAND_NUMBERED_PATTERN(task, number) ARGAND_LISTED_PATTERN(task, number)
#define ARGAND_LISTED_PATTERN(task, number)                                                                          \
    static ::argand::Task argand_start_##number(::argand::Context argand_context) { co_await task(argand_context); } \
    static const ::argand::detail::FolderPattern argand_pattern_##number(__FILE__, argand_start_##number)
