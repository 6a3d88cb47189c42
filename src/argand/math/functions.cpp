#include "argand/math/functions.hpp"

#include <sleef.h>

#include "argand/math/portable.hpp"

// SLEEF's "cinz" functions use no fused multiply-add, so they give the same bits on every CPU. Some are continued here,
// where they overflow or underflow before the true value does.
namespace argand::math {
namespace {

using detail::portable::is_tiny;

constexpr double sleef_sinh_limit = 709, sleef_asinh_limit = 1e150, sleef_log1p_limit = 1e300;

double half_exp(double x) {
    const double root = exp(x / 2);
    return root / 2 * root;
}

double log_of_twice(double x) { return log(x) + std::numbers::ln2; }

}  // namespace

double sin(double x) { return Sleef_cinz_sind1_u10purec(x); }
double cos(double x) { return Sleef_cinz_cosd1_u10purec(x); }
double tan(double x) { return Sleef_cinz_tand1_u10purec(x); }
double asin(double x) { return Sleef_cinz_asind1_u10purec(x); }
double acos(double x) { return Sleef_cinz_acosd1_u10purec(x); }
double atan(double x) { return Sleef_cinz_atand1_u10purec(x); }
double atan2(double y, double x) { return Sleef_cinz_atan2d1_u10purec(y, x); }

double sinh(double x) {
    return std::abs(x) > sleef_sinh_limit ? std::copysign(half_exp(std::abs(x)), x) : Sleef_cinz_sinhd1_u10purec(x);
}

double cosh(double x) { return std::abs(x) > sleef_sinh_limit ? half_exp(std::abs(x)) : Sleef_cinz_coshd1_u10purec(x); }
double tanh(double x) { return Sleef_cinz_tanhd1_u10purec(x); }

double asinh(double x) {
    if (std::abs(x) > sleef_asinh_limit) return std::copysign(log_of_twice(std::abs(x)), x);
    return is_tiny(x) ? x : Sleef_cinz_asinhd1_u10purec(x);
}

double acosh(double x) { return x > sleef_asinh_limit ? log_of_twice(x) : Sleef_cinz_acoshd1_u10purec(x); }
double atanh(double x) { return Sleef_cinz_atanhd1_u10purec(x); }

double exp(double x) { return Sleef_cinz_expd1_u10purec(x); }
double exp2(double x) { return Sleef_cinz_exp2d1_u10purec(x); }
double expm1(double x) { return Sleef_cinz_expm1d1_u10purec(x); }
double log(double x) { return Sleef_cinz_logd1_u10purec(x); }
double log2(double x) { return Sleef_cinz_log2d1_u10purec(x); }
double log10(double x) { return Sleef_cinz_log10d1_u10purec(x); }

double log1p(double x) {
    if (x > sleef_log1p_limit) return log(x);
    return is_tiny(x) ? x : Sleef_cinz_log1pd1_u10purec(x);
}

double pow(double base, double exponent) { return Sleef_cinz_powd1_u10purec(base, exponent); }
double cbrt(double x) { return Sleef_cinz_cbrtd1_u10purec(x); }
double hypot(double x, double y) { return Sleef_cinz_hypotd1_u05purec(x, y); }

// Released patterns depend on the last bits of these four, which are not those of portable_complex.cpp.
cmplx exp(cmplx z) { return exp(z.real()) * cdir(z.imag()); }
cmplx log(cmplx z) { return {log(length(z)), angle(z)}; }
cmplx pow(cmplx base, double exponent) { return pow(length(base), exponent) * cdir(exponent * angle(base)); }
cmplx sqrt(cmplx z) { return sqrt(length(z)) * cdir(angle(z) / 2); }

cmplx pow(cmplx base, cmplx exponent) { return detail::portable::pow(base, exponent); }
cmplx log10(cmplx z) { return detail::portable::log10(z); }
cmplx sin(cmplx z) { return detail::portable::sin(z); }
cmplx cos(cmplx z) { return detail::portable::cos(z); }
cmplx tan(cmplx z) { return detail::portable::tan(z); }
cmplx sinh(cmplx z) { return detail::portable::sinh(z); }
cmplx cosh(cmplx z) { return detail::portable::cosh(z); }
cmplx tanh(cmplx z) { return detail::portable::tanh(z); }
cmplx asin(cmplx z) { return detail::portable::asin(z); }
cmplx acos(cmplx z) { return detail::portable::acos(z); }
cmplx atan(cmplx z) { return detail::portable::atan(z); }
cmplx asinh(cmplx z) { return detail::portable::asinh(z); }
cmplx acosh(cmplx z) { return detail::portable::acosh(z); }
cmplx atanh(cmplx z) { return detail::portable::atanh(z); }

}  // namespace argand::math
