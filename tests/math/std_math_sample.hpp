#pragma once

#include <bit>
#include <cstdint>

#include "argand/pattern.hpp"

// Written without `using namespace argand`, so that the operators are the standard ones.
namespace std_math_sample {

using Complex = std::complex<double>;

/// What `hash()` gives with every compiler, optimisation, standard library and CPU.
inline constexpr std::uint64_t golden_hash = 0xa78976373c6c5660;

inline Complex multiplied_in_place(Complex z, Complex w) { return z *= w; }
inline Complex divided_in_place(Complex z, Complex w) { return z /= w; }

struct Hash {
    std::uint64_t value = 0;

    void add(double x) { value = argand::Rng(value ^ std::bit_cast<std::uint64_t>(x)).bits(); }
    void add(Complex z) { add(z.real()), add(z.imag()); }
    void add_all(auto... values) { (add(values), ...); }

    // Inlined, so that an optimiser sees which arguments are constants. `x` lies between 0 and 1.
    [[gnu::always_inline]] void add_functions_of(auto x) {
        using namespace std;
        add_all(sin(x), cos(x), tan(x), asin(x), acos(x), atan(x), sinh(x), cosh(x), tanh(x), asinh(x), atanh(x));
        add_all(acosh(x + decltype(x)(1)), exp(x), log(x), log10(x), sqrt(x), abs(x), arg(x), norm(x), pow(x, x));
    }
    [[gnu::always_inline]] void add_real(double x, int n) {
        add_functions_of(x), add_functions_of(static_cast<float>(x));
        add_all(exp2(x), expm1(x), log2(x), log1p(x), cbrt(x), atan2(x, 3), hypot(x, 2), std::polar(2.0, x));
        add_all(pow(x, 2), pow(x, -1), pow(x, 0.5), pow(x, 3), pow(2, x), pow(10, x), pow(x, n), sin(-x), cos(-x));
        add_all(std::sin(n), std::cos(n), std::log(n), std::cbrt(n), std::pow(n, x), std::atan2(n, 7),
                std::hypot(n, 7));
    }
    [[gnu::always_inline]] void add_complex(Complex z, Complex w, int n) {
        add_functions_of(z), add_functions_of(std::complex<float>(z));
        add_all(pow(z, n), pow(z, 2), pow(z, 3U), pow(z, 0.3), pow(z, 0.3F), pow(0.3, z), pow(n, z), std::polar(n, 3));
        add_all(z * w, z / w, 2.0 / w, divided_in_place(z, w), multiplied_in_place(z, w));
    }
};

/// A hash of every portable function of the standard library, of constants and of variables.
inline std::uint64_t hash() {
    Hash hash;
    [&]<int... n>(std::integer_sequence<int, n...>) {
        (hash.add_real((n + 1) * 0.1093, n + 1), ...);
        (hash.add_complex({n * 0.37, 0.61}, {1.7, n - 2.3}, n + 1), ...);
    }(std::make_integer_sequence<int, 8>());
    argand::Rng rng(1);
    for (int n = 1; n <= 3000; ++n) {
        hash.add_real(rng.range(0.001, 0.999), n);
        const Complex z = rng.in_disc(3);
        hash.add_complex(z, rng.in_disc(3), n % 9 + 1);
    }
    return hash.value;
}

}  // namespace std_math_sample
