// What `argand test` precompiles and puts before every test file. GCC warns of #pragma once in such a file.

#include "argand/pattern.hpp"
// That must come before the standard headers, which these include.
#include "argand/host/guard.hpp"
#include "argand/host/warnings.hpp"
#include "argand/testing.hpp"

// So that one test file may include several patterns.
#undef ARGAND_PATTERN
#define ARGAND_PATTERN(task) static_assert(true)

namespace argand::detail {

inline const bool tests_are_guarded = (guard_patterns(inherited_guard_options()), print_warnings(), true);

}  // namespace argand::detail
