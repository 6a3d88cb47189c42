#pragma once

#include "argand/bullets/plain_function.hpp"

namespace argand {

/// A point of a laser's centre line. Between two nodes, the half width changes evenly; the ends are round.
struct LaserNode {
    cmplx pos;
    double half_width;
    bool after_break = false;  ///< The laser's head jumped here, so nothing joins this node to the one before.
};

/// A function `(double s, double t)` that gives the place at `s` along a laser, from 0 to 1, at the age of `t` frames.
/// It must be pure, and capture only plain values.
class LaserShape {
public:
    LaserShape() = default;
    template <class Function>
    LaserShape(const Function& f)
        : function_(PlainFunction<double, double>::of(f)), sample_(sample_inline<std::decay_t<Function>>) {}
    /// This finds an author's `line` or `ring` beside Argand's function of that name.
    LaserShape(cmplx (&f)(double, double)) : LaserShape(&f) {}

    explicit operator bool() const { return sample_ != nullptr; }
    cmplx operator()(double s, double t) const { return function_(s, t); }
    /// Puts two or more nodes at even steps of `s`, about `origin`.
    void sample(double t, cmplx origin, LaserNode* nodes, int count) const {
        sample_(function_.captures, t, origin, nodes, count);
    }

private:
    using Captures = PlainFunction<double, double>::Captures;

    // The loop is compiled with the shape, because a call through a pointer costs more than a simple shape does.
    template <class Function>
    static void sample_inline(const Captures& captures, double t, cmplx origin, LaserNode* nodes, int count) {
        std::array<unsigned char, sizeof(Function)> bytes{};
        std::memcpy(bytes.data(), captures.data(), bytes.size());
        [[maybe_unused]] const auto shape = __builtin_bit_cast(Function, bytes);
        [[maybe_unused]] const double last = count - 1;
        if constexpr (std::is_invocable_r_v<cmplx, Function, double, double>)  // Or else `of` says what is wrong.
            for (int i = 0; i < count; ++i) nodes[i].pos = origin + cmplx(shape(i / last, double{t}));
    }

    PlainFunction<double, double> function_{};
    void (*sample_)(const Captures&, double, cmplx, LaserNode*, int) = nullptr;
};

}  // namespace argand
