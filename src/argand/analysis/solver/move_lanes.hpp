#pragma once

#include "argand/analysis/solver/moves.hpp"
#include "argand/math/shapes.hpp"

namespace argand::solver {

/// `gap` for all the moves from one place at once, in single precision: the search's inner loop. It uses only
/// correctly rounded operations, so it gives the same bits on every machine.
class MoveLanes {
public:
    /// Gaps beyond `range` will be given as `range`.
    MoveLanes(const Movement& movement, cmplx pos, float range)
        : pos_(pos), cutoff_(range + movement.top_speed), steps_(movement.stride_lanes) {
        gaps_.fill(Lanes{} + range);
        if (!movement.bounds.contains(pos, -movement.top_speed))
            for (std::size_t move = 0; move < move_count; ++move) steps_.set(move, movement.step(pos, move) - pos);
    }

    /// Narrows the gaps by a threat, which is taken to last the whole frame and to pass in a straight line.
    void meet(const Sweep& threat) {
        const Hitbox& shape = threat.shape;
        if (shape.is_round()) return meet_circle(threat);
        meet_rectangle(shape, (pos_ - threat.from.pos) * conj(threat.from.facing) - shape.offset,
                       (pos_ - threat.to.pos) * conj(threat.to.facing) - shape.offset, conj(threat.to.facing));
    }

    [[nodiscard]] float gap(std::size_t move) const { return gaps_[move / lane_count][move % lane_count]; }

private:
    using Points = PointLanes;
    static constexpr std::size_t groups = StepLanes::groups;

    static Lanes all(double value) { return Lanes{} + static_cast<float>(value); }
    static Points all(cmplx z) { return {all(z.real()), all(z.imag())}; }
    static Lanes min(Lanes a, Lanes b) { return a < b ? a : b; }
    static Lanes max(Lanes a, Lanes b) { return a > b ? a : b; }
    static Lanes abs(Lanes a) { return max(a, -a); }
    static Lanes sqrt(Lanes a) { return Lanes{std::sqrt(a[0]), std::sqrt(a[1]), std::sqrt(a[2]), std::sqrt(a[3])}; }

    static Lanes inverse_span(Points along) { return 1 / max(along.dot(along), all(1e-12)); }

    static Lanes nearest_squared(Points from, Points along, Lanes inverse) {
        const Lanes t = min(max(-from.dot(along) * inverse, Lanes{}), all(1.0));
        const Points nearest = from + Points{along.x * t, along.y * t};
        return nearest.dot(nearest);
    }

    static Lanes outside_squared(Points point, Points half) {
        const Points excess{max(abs(point.x) - half.x, Lanes{}), max(abs(point.y) - half.y, Lanes{})};
        return excess.dot(excess);
    }

    // Nonzero where a segment meets a rectangle. A sharp box then has a gap of 0, which leaves its sign in doubt.
    static auto crosses(Points from, Points along, Points half) {
        const Points arm{along.x / 2, along.y / 2}, middle = from + arm, extent{abs(arm.x), abs(arm.y)};
        return (abs(middle.x) <= half.x + extent.x) & (abs(middle.y) <= half.y + extent.y) &
               (abs(middle.x * arm.y - middle.y * arm.x) <= half.x * extent.y + half.y * extent.x);
    }

    void meet_circle(const Sweep& threat) {
        const Points from = all(pos_ - threat.from.pos), drift = all(threat.from.pos - threat.to.pos);
        const Lanes radius = all(threat.shape.radius);
        for (std::size_t g = 0; g < groups; ++g) {
            const Points along = steps_.points[g] + drift;
            gaps_[g] = min(gaps_[g], sqrt(nearest_squared(from, along, inverse_span(along))) - radius);
        }
    }

    // In the shape's own frame, a player who stands goes from `start` to `end`, and a step is turned by `turn`.
    void meet_rectangle(const Hitbox& shape, cmplx start, cmplx end, cmplx turn) {
        const Points from = all(start), drift = all(end - start), half = all(shape.half_size);
        const Lanes radius = all(shape.radius), at_start = outside_squared(from, half);
        if (std::sqrt(at_start[0]) - std::sqrt(drift.dot(drift)[0]) - radius[0] > cutoff_) return;
        const bool is_box = shape.half_size.real() != 0 && shape.half_size.imag() != 0;
        for (std::size_t g = 0; g < groups; ++g) {
            const Points along = steps_.points[g] * all(turn) + drift;
            const Lanes inverse = inverse_span(along);
            const auto to_corners = [&](Points corner) {
                return min(nearest_squared(from - corner, along, inverse),
                           nearest_squared(from + corner, along, inverse));
            };
            Lanes nearest = min(min(at_start, outside_squared(from + along, half)), to_corners(half));
            if (is_box) nearest = min(nearest, to_corners({half.x, -half.y}));
            gaps_[g] = min(gaps_[g], (crosses(from, along, half) ? Lanes{} : sqrt(nearest)) - radius);
        }
    }

    cmplx pos_;
    double cutoff_;  // A threat that is farther than this from a player who stands narrows no gap.
    StepLanes steps_;
    std::array<Lanes, groups> gaps_;
};

}  // namespace argand::solver
