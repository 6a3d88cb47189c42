// The functions to which libm_names.hpp sends the C library's. They are those of math::, with two mended where SLEEF
// overflows or underflows before the true value does.
#include <sleef.h>

#include "argand/math/functions.hpp"
#include "argand/math/portable.hpp"

namespace argand::detail::portable {

double tan(double x) { return is_tiny(x) ? x : math::tan(x); }

double pow(double base, double exponent) {
    // GCC rewrites these three when the exponent is a constant, so they must be the same when it is not.
    if (exponent == 2) return base * base;
    if (exponent == 1) return base;
    if (exponent == -1) return 1 / base;
    const double power = math::pow(base, exponent);
    if (!std::isinf(power) || !std::isfinite(base) || base == 0) return power;
    const double root = math::pow(std::abs(base), exponent / 2);
    return std::copysign(root * root, power);
}

// A float's result is the double's, rounded.
#define ARGAND_UNARY(name, function)                                  \
    extern "C" double argand_##name(double x) { return function(x); } \
    extern "C" float argand_##name##f(float x) { return static_cast<float>(function(double{x})); }
#define ARGAND_BINARY(name, function)                                              \
    extern "C" double argand_##name(double x, double y) { return function(x, y); } \
    extern "C" float argand_##name##f(float x, float y) { return static_cast<float>(function(double{x}, double{y})); }

ARGAND_UNARY(sin, math::sin)
ARGAND_UNARY(cos, math::cos)
ARGAND_UNARY(tan, tan)
ARGAND_UNARY(asin, math::asin)
ARGAND_UNARY(acos, math::acos)
ARGAND_UNARY(atan, math::atan)
ARGAND_UNARY(sinh, math::sinh)
ARGAND_UNARY(cosh, math::cosh)
ARGAND_UNARY(tanh, math::tanh)
ARGAND_UNARY(asinh, math::asinh)
ARGAND_UNARY(acosh, math::acosh)
ARGAND_UNARY(atanh, math::atanh)
ARGAND_UNARY(exp, math::exp)
ARGAND_UNARY(exp2, math::exp2)
ARGAND_UNARY(exp10, Sleef_cinz_exp10d1_u10purec)
ARGAND_UNARY(expm1, math::expm1)
ARGAND_UNARY(log, math::log)
ARGAND_UNARY(log2, math::log2)
ARGAND_UNARY(log10, math::log10)
ARGAND_UNARY(log1p, math::log1p)
ARGAND_UNARY(cbrt, math::cbrt)
ARGAND_BINARY(atan2, math::atan2)
ARGAND_BINARY(hypot, math::hypot)
ARGAND_BINARY(pow, pow)

#undef ARGAND_UNARY
#undef ARGAND_BINARY

extern "C" void argand_sincos(double x, double* sine, double* cosine) {
    *sine = argand_sin(x);
    *cosine = argand_cos(x);
}

extern "C" void argand_sincosf(float x, float* sine, float* cosine) {
    *sine = argand_sinf(x);
    *cosine = argand_cosf(x);
}

}  // namespace argand::detail::portable
