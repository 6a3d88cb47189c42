#pragma once

#include <complex>
#include <numbers>

#include "argand/math/angle_check.hpp"

namespace argand {

/// A position or a direction: x is the real part and grows to the right, y the imaginary and grows downward.
using cmplx = std::complex<double>;
using namespace std::complex_literals;

/// The imaginary unit: straight down, or a quarter turn clockwise.
inline constexpr cmplx I{0, 1};

/// Degrees as radians.
[[nodiscard]] constexpr double degrees(double angle) { return angle / 180 * std::numbers::pi; }
constexpr double operator""_deg(long double angle) { return degrees(static_cast<double>(angle)); }
constexpr double operator""_deg(unsigned long long angle) { return degrees(static_cast<double>(angle)); }

// These win over the standard library's templates. They admit integers, and give the same bits on every machine.
constexpr cmplx operator+(cmplx a, cmplx b) { return {a.real() + b.real(), a.imag() + b.imag()}; }
constexpr cmplx operator+(cmplx a, double b) { return {a.real() + b, a.imag()}; }
constexpr cmplx operator+(double a, cmplx b) { return b + a; }
constexpr cmplx operator-(cmplx a, cmplx b) { return {a.real() - b.real(), a.imag() - b.imag()}; }
constexpr cmplx operator-(cmplx a, double b) { return {a.real() - b, a.imag()}; }
constexpr cmplx operator-(double a, cmplx b) { return {a - b.real(), -b.imag()}; }
constexpr cmplx operator*(cmplx a, cmplx b) {
    return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}
constexpr cmplx operator*(cmplx a, double b) { return {a.real() * b, a.imag() * b}; }
constexpr cmplx operator*(double a, cmplx b) { return b * a; }
constexpr cmplx operator/(cmplx a, double b) { return {a.real() / b, a.imag() / b}; }
constexpr cmplx operator/(cmplx a, cmplx b) {
    // Smith's method: dividing through by the larger part keeps the products in range.
    const bool wide = (b.real() < 0 ? -b.real() : b.real()) >= (b.imag() < 0 ? -b.imag() : b.imag());
    const cmplx turn = wide ? cmplx(1, -b.imag() / b.real()) : cmplx(b.real() / b.imag(), -1);
    return a * turn / (b * turn).real();
}
constexpr cmplx operator/(double a, cmplx b) { return cmplx(a) / b; }
constexpr cmplx& operator*=(cmplx& a, cmplx b) { return a = a * b; }
constexpr cmplx& operator/=(cmplx& a, cmplx b) { return a = a / b; }
constexpr bool operator==(cmplx a, double b) { return a.real() == b && a.imag() == 0; }

[[nodiscard]] constexpr double dot(cmplx a, cmplx b) { return a.real() * b.real() + a.imag() * b.imag(); }
/// Positive when `b` lies clockwise from `a`.
[[nodiscard]] constexpr double cross(cmplx a, cmplx b) { return a.real() * b.imag() - a.imag() * b.real(); }
[[nodiscard]] constexpr double length_squared(cmplx z) { return dot(z, z); }
[[nodiscard]] double length(cmplx z);
[[nodiscard]] inline double distance(cmplx a, cmplx b) { return length(b - a); }
[[nodiscard]] inline bool is_finite(cmplx z) { return std::isfinite(z.real()) && std::isfinite(z.imag()); }

/// The unit direction at `angle` radians clockwise from the right. Exact at quarter turns.
[[nodiscard]] cmplx cdir(double angle) ARGAND_RADIANS(angle, detail::least_turn);
/// The unit direction of `z`, or 0 for 0.
[[nodiscard]] cmplx cnormalize(cmplx z);
/// The unit direction from one point to another; straight down when they coincide.
[[nodiscard]] cmplx direction(cmplx from, cmplx to);
/// The angle of `z` in radians, from -pi to pi.
[[nodiscard]] double angle(cmplx z);

/// `from` at t = 0, and exactly `to` at t = 1.
[[nodiscard]] constexpr cmplx lerp(cmplx from, cmplx to, double t) { return from * (1 - t) + to * t; }
[[nodiscard]] constexpr double lerp(double from, double to, double t) { return from * (1 - t) + to * t; }
[[nodiscard]] constexpr double clamp(double x, double min, double max) { return x < min ? min : (x > max ? max : x); }
/// The nearest point to `z` in the rectangle between two corners.
[[nodiscard]] constexpr cmplx clamp(cmplx z, cmplx min, cmplx max) {
    return {clamp(z.real(), min.real(), max.real()), clamp(z.imag(), min.imag(), max.imag())};
}
/// `z` after it bounces off a surface with this normal, which may have any length.
[[nodiscard]] cmplx reflect(cmplx z, cmplx normal);

}  // namespace argand
