#pragma once

#include "argand/math/cmplx.hpp"

/// What std_math.hpp puts behind the standard library's names. These give the same bits on every machine, and the
/// infinities, signed zeros and branch cuts of the C standard.
namespace argand::detail::portable {

/// There a function whose slope at 0 is 1 rounds to its argument.
[[nodiscard]] constexpr bool is_tiny(double x) { return x > -0x1p-1000 && x < 0x1p-1000; }

[[nodiscard]] double tan(double x);
[[nodiscard]] double pow(double base, double exponent);

[[nodiscard]] double abs(cmplx z);
[[nodiscard]] cmplx polar(double radius, double angle);
[[nodiscard]] cmplx sqrt(cmplx z);
[[nodiscard]] cmplx exp(cmplx z);
[[nodiscard]] cmplx log(cmplx z);
[[nodiscard]] cmplx log10(cmplx z);
[[nodiscard]] cmplx pow(cmplx base, cmplx exponent);

[[nodiscard]] cmplx sin(cmplx z);
[[nodiscard]] cmplx cos(cmplx z);
[[nodiscard]] cmplx tan(cmplx z);
[[nodiscard]] cmplx asin(cmplx z);
[[nodiscard]] cmplx acos(cmplx z);
[[nodiscard]] cmplx atan(cmplx z);
[[nodiscard]] cmplx sinh(cmplx z);
[[nodiscard]] cmplx cosh(cmplx z);
[[nodiscard]] cmplx tanh(cmplx z);
[[nodiscard]] cmplx asinh(cmplx z);
[[nodiscard]] cmplx acosh(cmplx z);
[[nodiscard]] cmplx atanh(cmplx z);

/// For operands of which the plain formula makes NaN: an infinite one, or a divisor of 0.
[[nodiscard]] cmplx singular_product(cmplx a, cmplx b);
[[nodiscard]] cmplx singular_quotient(cmplx a, cmplx b);

[[nodiscard]] constexpr bool has_nan(cmplx z) { return __builtin_isnan(z.real()) || __builtin_isnan(z.imag()); }

/// Wherever the operators of cmplx.hpp give a number, these give the same.
[[nodiscard]] constexpr cmplx product(cmplx a, cmplx b) {
    const cmplx plain = a * b;
    return has_nan(plain) ? singular_product(a, b) : plain;
}
[[nodiscard]] constexpr cmplx quotient(cmplx a, cmplx b) {
    const cmplx plain = a / b;
    return has_nan(plain) ? singular_quotient(a, b) : plain;
}

}  // namespace argand::detail::portable
