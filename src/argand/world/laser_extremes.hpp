#pragma once

#include "argand/world/lasers.hpp"

namespace argand {

/// A rectangle about the points that it has taken in. Both coordinates go through one instruction, since this is all
/// that most nodes of a shaped laser cost.
class Extremes {
public:
    using Pair [[gnu::vector_size(16)]] = double;

    explicit Extremes(cmplx point) : min_(pair(point)), max_(min_) {}
    explicit Extremes(LaserBounds bounds) : min_(pair(bounds.min)), max_(pair(bounds.max)) {}

    Extremes& add(Extremes other) {
        min_ = least(min_, other.min_);
        max_ = greatest(max_, other.max_);
        return *this;
    }
    Extremes& add(cmplx point) { return add(Extremes(point)); }

    [[nodiscard]] LaserBounds bounds() const { return {{min_[0], min_[1]}, {max_[0], max_[1]}}; }
    /// Its width plus its height.
    [[nodiscard]] double girth() const { return (max_ - min_)[0] + (max_ - min_)[1]; }
    /// Whether at most `margin` lies between the two, across and down.
    [[nodiscard]] bool is_near(Extremes other, double margin) const {
        const Pair apart = greatest(other.min_ - max_, min_ - other.max_);
        return (apart[0] > apart[1] ? apart[0] : apart[1]) <= margin;
    }

    [[nodiscard]] static Pair pair(cmplx point) { return Pair{point.real(), point.imag()}; }

private:
#ifdef __SSE2__  // GCC makes four instructions of the plain form.
    static Pair least(Pair a, Pair b) { return __builtin_ia32_minpd(a, b); }
    static Pair greatest(Pair a, Pair b) { return __builtin_ia32_maxpd(a, b); }
#else
    static Pair least(Pair a, Pair b) { return a < b ? a : b; }
    static Pair greatest(Pair a, Pair b) { return a > b ? a : b; }
#endif

    Pair min_;
    Pair max_;
};

}  // namespace argand
