#pragma once

#include <span>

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
        min_ = min_ < other.min_ ? min_ : other.min_;
        max_ = max_ > other.max_ ? max_ : other.max_;
        return *this;
    }
    Extremes& add(cmplx point) { return add(Extremes(point)); }

    [[nodiscard]] LaserBounds bounds() const { return {{min_[0], min_[1]}, {max_[0], max_[1]}}; }
    /// Its width plus its height.
    [[nodiscard]] double girth() const { return (max_ - min_)[0] + (max_ - min_)[1]; }
    /// Whether at most `margin` lies between the two, across and down.
    [[nodiscard]] bool is_near(Extremes other, double margin) const {
        const Pair before = other.min_ - max_, after = min_ - other.max_, apart = before > after ? before : after;
        return (apart[0] > apart[1] ? apart[0] : apart[1]) <= margin;
    }

    [[nodiscard]] static Pair pair(cmplx point) { return Pair{point.real(), point.imag()}; }

private:
    Pair min_;
    Pair max_;
};

}  // namespace argand
