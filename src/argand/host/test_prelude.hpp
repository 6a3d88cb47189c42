// What `argand test` precompiles and puts before every test file. GCC warns of #pragma once in such a file.

#include "argand/pattern.hpp"
// That must come before the standard headers.
#include <cstdlib>

#include "argand/host/guard.hpp"
#include "argand/testing.hpp"

// So that one test file may include several patterns.
#undef ARGAND_PATTERN
#define ARGAND_PATTERN(task) static_assert(true)

namespace argand::detail {

inline double test_patience() {
    const char* seconds = std::getenv("ARGAND_PATIENCE");
    return seconds ? std::atof(seconds) : GuardOptions{}.patience;
}

inline const bool tests_are_guarded = (guard_patterns({.patience = test_patience()}), true);

}  // namespace argand::detail
