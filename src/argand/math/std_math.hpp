#pragma once

// Gives the standard library's maths the same bits on every machine, in the file that includes this and in no other.

#include "argand/math/libm_names.hpp"
// That must come first.
#include <concepts>

#include "argand/math/portable.hpp"

namespace argand::detail {

template <class T>
concept FloatOrDouble = std::same_as<T, float> || std::same_as<T, double>;

/// An exponent or a base that goes with a cmplx, and has no overload of its own.
template <class T>
concept OtherScalar = std::integral<T> || std::same_as<T, float>;

}  // namespace argand::detail

// libstdc++ hands complex numbers to the C library, and libc++ has formulas of its own, so no renaming could make them
// agree. These overloads are chosen over either's, being more constrained, but not over a plain function such as
// math::exp or an author's own. The namespace keeps their symbols apart from those of a program's other files.
namespace std {
inline namespace argand_portable {

#define ARGAND_OVERLOAD(name)                                                  \
    template <argand::detail::FloatOrDouble T>                                 \
    complex<T> name(const complex<T>& z) {                                     \
        return complex<T>(argand::detail::portable::name(complex<double>(z))); \
    }

ARGAND_OVERLOAD(sqrt)
ARGAND_OVERLOAD(exp)
ARGAND_OVERLOAD(log)
ARGAND_OVERLOAD(log10)
ARGAND_OVERLOAD(sin)
ARGAND_OVERLOAD(cos)
ARGAND_OVERLOAD(tan)
ARGAND_OVERLOAD(asin)
ARGAND_OVERLOAD(acos)
ARGAND_OVERLOAD(atan)
ARGAND_OVERLOAD(sinh)
ARGAND_OVERLOAD(cosh)
ARGAND_OVERLOAD(tanh)
ARGAND_OVERLOAD(asinh)
ARGAND_OVERLOAD(acosh)
ARGAND_OVERLOAD(atanh)

#undef ARGAND_OVERLOAD

template <argand::detail::FloatOrDouble T>
T abs(const complex<T>& z) {
    return static_cast<T>(argand::detail::portable::abs(z));
}
template <argand::detail::FloatOrDouble T>
T fabs(const complex<T>& z) {
    return abs(z);
}
template <argand::detail::FloatOrDouble T>
T arg(const complex<T>& z) {
    return static_cast<T>(argand::angle(z));
}

template <argand::detail::FloatOrDouble T>
complex<T> polar(const T& radius, const T& angle = 0) {
    return complex<T>(argand::detail::portable::polar(radius, angle));
}
/// The standard has no polar(2, angle).
template <class Radius, class Angle>
    requires(is_arithmetic_v<Radius> && is_arithmetic_v<Angle> && !same_as<Radius, Angle>)
complex<double> polar(const Radius& radius, const Angle& angle) {
    return polar(static_cast<double>(radius), static_cast<double>(angle));
}
template <integral T>
complex<double> polar(const T& radius, const T& angle) {
    return polar(static_cast<double>(radius), angle);
}

template <argand::detail::FloatOrDouble T>
complex<T> pow(const complex<T>& base, const complex<T>& exponent) {
    return complex<T>(argand::detail::portable::pow(complex<double>(base), complex<double>(exponent)));
}
template <argand::detail::FloatOrDouble T>
complex<T> pow(const complex<T>& base, const T& exponent) {
    return pow(base, complex<T>(exponent));
}
template <argand::detail::FloatOrDouble T>
complex<T> pow(const T& base, const complex<T>& exponent) {
    return pow(complex<T>(base), exponent);
}
template <argand::detail::FloatOrDouble T>
complex<T> pow(const complex<T>& base, int exponent) {
    return pow(base, static_cast<T>(exponent));
}
template <argand::detail::OtherScalar T>
    requires(!same_as<T, int>)
complex<double> pow(const complex<double>& base, const T& exponent) {
    return pow(base, static_cast<double>(exponent));
}
template <argand::detail::OtherScalar T>
complex<double> pow(const T& base, const complex<double>& exponent) {
    return pow(static_cast<double>(base), exponent);
}

// These serve code that does not say `using namespace argand`, such as std::accumulate.
template <same_as<double> T>
constexpr complex<T> operator*(const complex<T>& a, const complex<T>& b) {
    return argand::detail::portable::product(a, b);
}
template <same_as<double> = double>
constexpr complex<double>& operator*=(complex<double>& a, const complex<double>& b) {
    return a = a * b;
}
template <argand::detail::FloatOrDouble T>
constexpr complex<T> operator/(const complex<T>& a, const complex<T>& b) {
    return complex<T>(argand::detail::portable::quotient(a, b));
}
template <argand::detail::FloatOrDouble T>
constexpr complex<T> operator/(const T& a, const complex<T>& b) {
    return complex<T>(a) / b;
}
template <same_as<double> = double>
constexpr complex<double>& operator/=(complex<double>& a, const complex<double>& b) {
    return a = a / b;
}

}  // namespace argand_portable
}  // namespace std
