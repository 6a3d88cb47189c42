#pragma once

#include <cstddef>

namespace argand::bulletml {

inline constexpr std::size_t longest_file = 4 << 20;
/// Of elements, and of the brackets and signs in an expression.
inline constexpr int deepest_nesting = 100;
inline constexpr unsigned max_params = 16;

/// What one run of a script may use, its bullets included. Going past it is a Fault.
struct Budget {
    /// In one frame. A command takes a step, and so does each number, variable and operator in it.
    std::size_t steps = 100'000'000;
    /// In one frame.
    std::size_t shots = 500'000;
    /// Open references, repeats and parameters, of 8 bytes each. One object may hold a sixteenth of them.
    std::size_t stack = 16'000'000;
};

}  // namespace argand::bulletml
