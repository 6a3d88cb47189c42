// The functions to which libm_names.hpp sends the C library's. They are SLEEF's that use no fused multiply-add,
// continued where SLEEF overflows or underflows before the true value does.
#include <sleef.h>

#include "argand/math/functions.hpp"
#include "argand/math/portable.hpp"

namespace argand::detail::portable {
namespace {

constexpr double sleef_sinh_limit = 709, sleef_asinh_limit = 1e150, sleef_log1p_limit = 1e300;

// There a function whose slope at 0 is 1 rounds to its argument.
bool is_tiny(double x) { return std::abs(x) < 0x1p-1000; }

double half_exp(double x) {
    const double root = math::exp(x / 2);
    return root / 2 * root;
}

double log_of_twice(double x) { return math::log(x) + std::numbers::ln2; }

double real_acosh(double x) { return x > sleef_asinh_limit ? log_of_twice(x) : Sleef_cinz_acoshd1_u10purec(x); }

}  // namespace

double tan(double x) { return is_tiny(x) ? x : math::tan(x); }

double sinh(double x) {
    return std::abs(x) > sleef_sinh_limit ? std::copysign(half_exp(std::abs(x)), x) : Sleef_cinz_sinhd1_u10purec(x);
}

double cosh(double x) { return std::abs(x) > sleef_sinh_limit ? half_exp(std::abs(x)) : Sleef_cinz_coshd1_u10purec(x); }

double asinh(double x) {
    if (std::abs(x) > sleef_asinh_limit) return std::copysign(log_of_twice(std::abs(x)), x);
    return is_tiny(x) ? x : Sleef_cinz_asinhd1_u10purec(x);
}

double log1p(double x) {
    if (x > sleef_log1p_limit) return math::log(x);
    return is_tiny(x) ? x : Sleef_cinz_log1pd1_u10purec(x);
}

double hypot(double x, double y) { return Sleef_cinz_hypotd1_u05purec(x, y); }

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
ARGAND_UNARY(atan, Sleef_cinz_atand1_u10purec)
ARGAND_UNARY(sinh, sinh)
ARGAND_UNARY(cosh, cosh)
ARGAND_UNARY(tanh, Sleef_cinz_tanhd1_u10purec)
ARGAND_UNARY(asinh, asinh)
ARGAND_UNARY(acosh, real_acosh)
ARGAND_UNARY(atanh, Sleef_cinz_atanhd1_u10purec)
ARGAND_UNARY(exp, math::exp)
ARGAND_UNARY(exp2, Sleef_cinz_exp2d1_u10purec)
ARGAND_UNARY(exp10, Sleef_cinz_exp10d1_u10purec)
ARGAND_UNARY(expm1, Sleef_cinz_expm1d1_u10purec)
ARGAND_UNARY(log, math::log)
ARGAND_UNARY(log2, Sleef_cinz_log2d1_u10purec)
ARGAND_UNARY(log10, Sleef_cinz_log10d1_u10purec)
ARGAND_UNARY(log1p, log1p)
ARGAND_UNARY(cbrt, Sleef_cinz_cbrtd1_u10purec)
ARGAND_BINARY(atan2, math::atan2)
ARGAND_BINARY(hypot, hypot)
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
