#pragma once

#include "argand/math/cmplx.hpp"

/// Functions that give the same bits on every machine, which the C library's do not.
namespace argand::math {

inline constexpr double pi = std::numbers::pi;
inline constexpr double tau = 2 * pi;

[[nodiscard]] double sin(double x);
[[nodiscard]] double cos(double x);
[[nodiscard]] double tan(double x);
[[nodiscard]] double asin(double x);
[[nodiscard]] double acos(double x);
[[nodiscard]] double atan(double x);
[[nodiscard]] double atan2(double y, double x);
[[nodiscard]] double sinh(double x);
[[nodiscard]] double cosh(double x);
[[nodiscard]] double tanh(double x);
[[nodiscard]] double asinh(double x);
[[nodiscard]] double acosh(double x);
[[nodiscard]] double atanh(double x);

[[nodiscard]] double exp(double x);
[[nodiscard]] double exp2(double x);
[[nodiscard]] double expm1(double x);
[[nodiscard]] double log(double x);
[[nodiscard]] double log2(double x);
[[nodiscard]] double log10(double x);
[[nodiscard]] double log1p(double x);
[[nodiscard]] double pow(double base, double exponent);
[[nodiscard]] inline double sqrt(double x) { return std::sqrt(x); }
[[nodiscard]] double cbrt(double x);
[[nodiscard]] double hypot(double x, double y);

[[nodiscard]] cmplx exp(cmplx z);
/// The principal values: the cut lies along the negative real axis.
[[nodiscard]] cmplx log(cmplx z);
[[nodiscard]] cmplx log10(cmplx z);
[[nodiscard]] cmplx pow(cmplx base, double exponent);
[[nodiscard]] cmplx pow(cmplx base, cmplx exponent);
[[nodiscard]] cmplx sqrt(cmplx z);

[[nodiscard]] cmplx sin(cmplx z);
[[nodiscard]] cmplx cos(cmplx z);
[[nodiscard]] cmplx tan(cmplx z);
[[nodiscard]] cmplx sinh(cmplx z);
[[nodiscard]] cmplx cosh(cmplx z);
[[nodiscard]] cmplx tanh(cmplx z);
/// The principal values, with the cuts of the C standard.
[[nodiscard]] cmplx asin(cmplx z);
[[nodiscard]] cmplx acos(cmplx z);
[[nodiscard]] cmplx atan(cmplx z);
[[nodiscard]] cmplx asinh(cmplx z);
[[nodiscard]] cmplx acosh(cmplx z);
[[nodiscard]] cmplx atanh(cmplx z);

}  // namespace argand::math

namespace argand {

// Easing: each takes 0 to 0 and 1 to 1, and holds those values beyond them.

[[nodiscard]] constexpr double ease_in(double t) { return clamp(t, 0, 1) * clamp(t, 0, 1); }
[[nodiscard]] constexpr double ease_out(double t) { return 1 - ease_in(1 - t); }
[[nodiscard]] constexpr double ease_in_out(double t) { return ease_in(t) * (3 - 2 * clamp(t, 0, 1)); }
/// Overshoots by a tenth before it settles.
[[nodiscard]] constexpr double ease_out_back(double t) { return 1 - ease_in(1 - t) * (1 - 2.7 * clamp(t, 0, 1)); }

}  // namespace argand
