#pragma once

// Everything that a test of a pattern needs, with Catch2 2 or 3.

#include "argand/pattern.hpp"  // First, for its portable maths.

// So that `CHECK(z == 0)` finds the comparison with a plain number.
namespace Catch {
using argand::operator==;
}

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;  // Version 2 does this itself.
#else
#include <catch2/catch.hpp>
#endif

#include "argand/testing/matchers.hpp"

namespace argand {

/// `GENERATE(each_difficulty())` runs the rest of a test once for each.
[[nodiscard]] inline auto each_difficulty() { return Catch::Generators::from_range(difficulties); }

/// `GENERATE(seeds(20))` runs the rest of a test with the seeds 0 to 19.
[[nodiscard]] inline auto seeds(std::uint64_t count) { return Catch::Generators::range<std::uint64_t>(0, count); }

}  // namespace argand
