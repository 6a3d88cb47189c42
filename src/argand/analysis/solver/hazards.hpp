#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "argand/analysis/solver/moves.hpp"
#include "argand/bullets/threat.hpp"

namespace argand::solver {

/// A circle that holds all that a shape touches during a frame.
struct Bound {
    cmplx centre;
    double radius;
};

[[nodiscard]] inline Bound bound_of(const Sweep& sweep) {
    const auto at_most = [](cmplx z) {  // At least its length, and at most a ninth more.
        const double x = std::abs(z.real()), y = std::abs(z.imag());
        return std::max(x, y) + std::min(x, y) / 2;
    };
    const Hitbox& shape = sweep.shape;
    const cmplx arm = (sweep.to.pos - sweep.from.pos) / 2;
    return {sweep.from.pos + arm, at_most(arm) + at_most(shape.half_size) + at_most(shape.offset) + shape.radius};
}

/// The least gap between a player's step and any of the threats, or `limit` if that is less.
[[nodiscard]] double least_gap(std::span<const Threat> threats, cmplx from, cmplx to, double limit);

/// One frame's threats, arranged to judge all the moves from a place at once.
class Hazards {
public:
    using Gaps = std::array<float, move_count>;

    /// `movement` must outlast it.
    explicit Hazards(const Movement& movement);

    /// Takes the threats, which must outlast the calls of `gaps_from`. Gaps beyond `range` will be given as `range`.
    void arrange(std::span<const Threat> threats, double range);
    /// The gap that each of the moves keeps, to single precision and with the exact sign. From a hitbox that spins or
    /// lasts for only a part of the frame, it may be given as up to an eighth less.
    [[nodiscard]] Gaps gaps_from(cmplx pos);
    /// How many threats the last `gaps_from` had to measure.
    [[nodiscard]] std::size_t measured() const { return near_count_; }

private:
    struct Entry {
        float x, y;
        float reach;  ///< A player farther away than this keeps `range`, however it moves.
        std::uint32_t threat;
    };

    [[nodiscard]] std::size_t band(float coordinate, std::size_t count) const;
    [[nodiscard]] std::size_t large_square() const { return columns_ * rows_; }
    void gather(cmplx pos);
    void gather(std::size_t first, std::size_t stop, cmplx pos);
    void meet_in_pieces(const Sweep& threat, cmplx pos, Gaps& gaps) const;
    [[nodiscard]] float exact_gap(cmplx pos, std::size_t move) const;

    const Movement& movement_;
    double square_size_;  // Small threats are sorted into a grid of squares over the field.
    float squares_a_unit_;
    std::size_t columns_;
    std::size_t rows_;
    std::span<const Threat> threats_;
    float range_ = 0;
    float doubt_ = 0;        // A gap that is nearer to 0 than this may have the wrong sign in single precision.
    float small_reach_ = 0;  // The largest reach of a small threat.
    std::vector<Entry> unsorted_;
    std::vector<std::uint16_t> squares_;  // Of each of those.
    std::vector<Entry> entries_;          // By square of the field, and then the large ones.
    std::vector<std::uint32_t> starts_;   // Of each square in `entries_`.
    std::vector<std::uint32_t> near_;
    std::size_t near_count_ = 0;
};

}  // namespace argand::solver
