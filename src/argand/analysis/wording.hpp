#pragma once

#include <string>

#include "argand/bullets/threat.hpp"

namespace argand {

/// A number for a message: up to nine digits, and no noise in place of 0.
[[nodiscard]] std::string show(double number);
/// "(240, 140.5)"
[[nodiscard]] std::string show(cmplx point);
/// "laser", or "bullet" for any body.
[[nodiscard]] std::string_view noun_of(Threat::Kind kind);
/// "1 bullet", "2 bullets"
[[nodiscard]] std::string count_of(std::size_t count, std::string_view noun);

}  // namespace argand
