#pragma once

#include "argand/world/context.hpp"

namespace argand {

/// What a pattern file offers to the program that loads it.
struct PatternEntry {
    const char* name;
    Task (*run)(Context);
};

}  // namespace argand

#ifndef ARGAND_PATTERN_SYMBOL
#define ARGAND_PATTERN_SYMBOL argand_pattern
#endif

/// Names the task with which a pattern file starts.
#define ARGAND_PATTERN(task)                                                                                \
    namespace argand_entries::ARGAND_PATTERN_SYMBOL {                                                       \
    static ::argand::Task argand_start(::argand::Context argand_context) { co_await task(argand_context); } \
    }                                                                                                       \
    extern "C" [[gnu::weak, gnu::visibility("default")]] ::argand::PatternEntry ARGAND_PATTERN_SYMBOL() {   \
        return {#task, argand_entries::ARGAND_PATTERN_SYMBOL::argand_start};                                \
    }                                                                                                       \
    static_assert(true)
