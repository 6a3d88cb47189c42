// The formulas for tanh and the inverse functions are those of W. Kahan's "Branch Cuts for Complex Elementary
// Functions", in which the sign of a zero chooses the side of a cut.
#include <algorithm>
#include <limits>

#include "argand/math/functions.hpp"
#include "argand/math/portable.hpp"

namespace argand::detail::portable {
namespace {

using std::copysign;

constexpr double infinite = std::numeric_limits<double>::infinity();
constexpr double exp_limit = 709;       // Just short of where exp overflows.
constexpr double square_limit = 1e150;  // Likewise for a square; beside it, 1 counts for nothing.
constexpr double max_squarings = 1024;

bool has_infinity(cmplx z) { return std::isinf(z.real()) || std::isinf(z.imag()); }
double larger_part(cmplx z) { return std::max(std::abs(z.real()), std::abs(z.imag())); }

// It turns each hyperbolic function that is odd into the circular one, and back.
cmplx swapped(cmplx z) { return {z.imag(), z.real()}; }

// 0 stays 0 beside an infinity, so that a real argument gives a real result.
double times(double a, double b) { return a == 0 || b == 0 ? copysign(0.0, a) * copysign(1.0, b) : a * b; }

cmplx stretched(cmplx z, double x, double y) { return {times(z.real(), x), times(z.imag(), y)}; }

cmplx cis(double angle) { return {math::cos(angle), math::sin(angle)}; }

// In two steps, since a part may be in range where e^x is not.
cmplx times_large_exp(cmplx z, double x, double factor) {
    const double root = math::exp(x / 2);
    return stretched(stretched(z, root, root), factor * root, factor * root);
}

// The direction of an infinite number, as 0 or 1 in each part.
cmplx bounded(cmplx z) {
    if (!has_infinity(z)) return z;
    return {copysign(std::isinf(z.real()) ? 1.0 : 0.0, z.real()), copysign(std::isinf(z.imag()) ? 1.0 : 0.0, z.imag())};
}

// An even power of two that brings `z` clear of overflow and of the denormal numbers.
int safe_exponent(cmplx z) { return larger_part(z) > 0x1p1020 ? -4 : (larger_part(z) < 0x1p-1000 ? 100 : 0); }

double log_abs(cmplx z) {
    const int exponent = safe_exponent(z);
    const double size = abs(z * std::ldexp(1.0, exponent));
    if (size < 0.75 || size > 1.25 || std::isnan(size)) return math::log(size) - exponent * std::numbers::ln2;
    const double large = larger_part(z), small = std::min(std::abs(z.real()), std::abs(z.imag()));
    return math::log1p((large - 1) * (large + 1) + small * small) / 2;
}

cmplx whole_power(cmplx base, int exponent) {
    if (exponent < 0) return quotient(1, whole_power(base, -exponent));
    if (exponent < 2) return exponent == 0 ? 1 : base;
    const cmplx half = whole_power(base, exponent / 2);
    return exponent % 2 == 0 ? half * half : half * half * base;
}

// Multiplying keeps I squared at exactly -1.
cmplx real_power(cmplx base, double exponent) {
    if (base.imag() == 0 && base.real() > 0) return pow(base.real(), exponent);
    if (exponent == 0.5) return sqrt(base);
    if (std::abs(exponent) <= max_squarings && exponent == std::trunc(exponent))
        if (const cmplx power = whole_power(base, static_cast<int>(exponent)); is_finite(power)) return power;
    return polar(pow(abs(base), exponent), exponent * angle(base));
}

bool is_far(cmplx z) { return has_infinity(z) || larger_part(z) > square_limit; }

// The imaginary part of asin, where `is_far`.
double far_asin_height(cmplx z) { return copysign(log_abs(z) + std::numbers::ln2, z.imag()); }

}  // namespace

cmplx singular_product(cmplx a, cmplx b) {
    return has_infinity(a) || has_infinity(b) ? infinite * (bounded(a) * bounded(b)) : a * b;
}

cmplx singular_quotient(cmplx a, cmplx b) {
    if (b == 0) return copysign(infinite, b.real()) * a;
    if (has_infinity(a) && is_finite(b)) return infinite * (bounded(a) / b);
    if (is_finite(a) && has_infinity(b)) return 0 * (a / bounded(b));
    return (a / 4) / (b / 4);  // A sum may have overflowed.
}

double abs(cmplx z) { return math::hypot(z.real(), z.imag()); }

cmplx polar(double radius, double angle) {
    return std::isfinite(radius) ? radius * cis(angle) : stretched(cis(angle), radius, radius);
}

cmplx sqrt(cmplx z) {
    if (std::isinf(z.imag())) return {infinite, z.imag()};
    if (z == 0) return {0, z.imag()};
    const int exponent = safe_exponent(z);
    const cmplx scaled = z * std::ldexp(1.0, exponent);
    const double large = std::ldexp(std::sqrt((std::abs(scaled.real()) + abs(scaled)) / 2), -exponent / 2);
    const double small = std::abs(z.imag()) / (2 * large);
    return z.real() < 0 ? cmplx(small, copysign(large, z.imag())) : cmplx(large, copysign(small, z.imag()));
}

cmplx exp(cmplx z) {
    if (z.real() > exp_limit) return times_large_exp(cis(z.imag()), z.real(), 1);
    return z.real() == -infinite ? stretched(cis(z.imag()), 0, 0) : polar(math::exp(z.real()), z.imag());
}

cmplx log(cmplx z) { return {log_abs(z), angle(z)}; }

cmplx log10(cmplx z) { return log(z) / std::numbers::ln10; }

cmplx pow(cmplx base, cmplx exponent) {
    return exponent.imag() == 0 ? real_power(base, exponent.real()) : exp(product(exponent, log(base)));
}

cmplx sinh(cmplx z) {
    const double x = z.real();
    if (std::abs(x) > exp_limit)
        return times_large_exp(stretched(cis(z.imag()), copysign(1.0, x), 1), std::abs(x), 0.5);
    return stretched(cis(z.imag()), math::sinh(x), math::cosh(x));
}

cmplx cosh(cmplx z) {
    const double x = z.real();
    if (std::abs(x) > exp_limit)
        return times_large_exp(stretched(cis(z.imag()), 1, copysign(1.0, x)), std::abs(x), 0.5);
    return stretched(cis(z.imag()), math::cosh(x), math::sinh(x));
}

cmplx tanh(cmplx z) {
    constexpr double saturated = 22;  // From here on the real part rounds to 1.
    const double x = z.real(), tangent = tan(z.imag()), secant_squared = 1 + tangent * tangent;
    if (std::isinf(x) || (std::abs(x) > saturated && std::isfinite(z.imag())))
        return {copysign(1.0, x), times(4 * tangent / secant_squared, math::exp(-2 * std::abs(x)))};
    const double sine = math::sinh(x);
    return cmplx(secant_squared * math::cosh(x) * sine, tangent) / (1 + secant_squared * sine * sine);
}

cmplx sin(cmplx z) { return swapped(sinh(swapped(z))); }
cmplx cos(cmplx z) { return cosh(cmplx(-z.imag(), z.real())); }
cmplx tan(cmplx z) { return swapped(tanh(swapped(z))); }

cmplx asin(cmplx z) {
    if (is_far(z)) return {math::atan2(z.real(), std::abs(z.imag())), far_asin_height(z)};
    const cmplx below = sqrt(1 - z), above = sqrt(1 + z);
    return {math::atan2(z.real(), (below * above).real()), math::asinh(cross(below, above))};
}

cmplx acos(cmplx z) {
    if (is_far(z)) return {math::atan2(std::abs(z.imag()), z.real()), -far_asin_height(z)};
    const cmplx below = sqrt(1 - z), above = sqrt(1 + z);
    return {2 * math::atan2(below.real(), above.real()), math::asinh(cross(above, below))};
}

cmplx atanh(cmplx z) {
    const double x = std::abs(z.real()), y = z.imag();
    if (is_far(z)) return {copysign(quotient(1, z).real(), z.real()), copysign(math::pi / 2, y)};
    const double along = x == 1 && std::abs(y) < 1 ? (log_abs({2, y}) - math::log(std::abs(y))) / 2
                                                   : math::log1p(4 * x / length_squared({1 - x, y})) / 4;
    return {copysign(along, z.real()), math::atan2(2 * y, (1 - x) * (1 + x) - y * y) / 2};
}

cmplx asinh(cmplx z) { return swapped(asin(swapped(z))); }
cmplx atan(cmplx z) { return swapped(atanh(swapped(z))); }

cmplx acosh(cmplx z) {
    const cmplx circular = acos(z);
    return {std::abs(circular.imag()), copysign(circular.real(), z.imag())};
}

}  // namespace argand::detail::portable
