#include "argand/math/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace argand {
namespace {

constexpr double never_near = std::numeric_limits<double>::infinity();

cmplx to_local(const Hitbox& shape, Pose pose, cmplx point) {
    return (point - pose.pos) * conj(pose.facing) - shape.offset;
}

cmplx to_field(const Hitbox& shape, Pose pose, cmplx point) { return pose.pos + (point + shape.offset) * pose.facing; }

std::array<cmplx, 4> corners(cmplx half) { return {half, -half, conj(half), -conj(half)}; }

// How many of those corners differ: a circle has one, a capsule two.
std::size_t corner_count(cmplx half) { return half == 0 ? 1 : (half.real() == 0 || half.imag() == 0 ? 2 : 4); }

// Whether a segment meets the rectangle from -half to half: no axis, and not its own normal, separates them.
bool crosses(cmplx half, cmplx from, cmplx to) {
    const cmplx middle = (from + to) / 2, arm = (to - from) / 2;
    const double x = std::abs(arm.real()), y = std::abs(arm.imag());
    return std::abs(middle.real()) <= half.real() + x && std::abs(middle.imag()) <= half.imag() + y &&
           std::abs(cross(middle, arm)) <= half.real() * y + half.imag() * x;
}

double distance_to_core(cmplx half, cmplx from, cmplx to) {
    if (half == 0) return std::sqrt(nearest_squared(from, to));
    if (crosses(half, from, to)) return -std::min(half.real(), half.imag());
    double nearest =
        std::min(length_squared(from - clamp(from, -half, half)), length_squared(to - clamp(to, -half, half)));
    const auto points = corners(half);
    for (std::size_t i = 0; i < corner_count(half); ++i)
        nearest = std::min(nearest, nearest_squared(from - points[i], to - points[i]));
    return std::sqrt(nearest);
}

// The gap to a point that passes the shape in a straight line, all through the sweep.
double straight_gap(const Sweep& sweep, cmplx from, cmplx to) {
    const Hitbox& shape = sweep.shape;
    if (shape.is_round()) return distance_to_core(0, from - sweep.from.pos, to - sweep.to.pos) - shape.radius;
    return distance_to_core(shape.half_size, to_local(shape, sweep.from, from), to_local(shape, sweep.to, to)) -
           shape.radius;
}

// The least gap between `b` and the corners of `a` as they move, and the sides of `a` as the frame begins.
double one_way_gap(const Sweep& a, const Sweep& b) {
    const auto points = corners(a.shape.half_size);
    const std::size_t count = corner_count(a.shape.half_size);
    double nearest = never_near;
    for (std::size_t i = 0; i < count; ++i) {
        const cmplx start = to_field(a.shape, a.from, points[i]);
        nearest = std::min(nearest, straight_gap(b, start, to_field(a.shape, a.to, points[i])));
        if (count > 1 && i % 2 == 0)  // Two shapes can lie across each other with every corner outside.
            nearest = std::min(
                nearest, straight_gap(Sweep{b.shape, b.from, b.from}, start, to_field(a.shape, a.from, points[i + 1])));
    }
    return nearest - a.shape.radius;
}

double straight_gap(const Sweep& a, const Sweep& b) {
    if (a.shape.half_size == 0) return one_way_gap(a, b);
    if (b.shape.half_size == 0) return one_way_gap(b, a);
    return std::min(one_way_gap(a, b), one_way_gap(b, a));
}

struct Estimate {
    double gap;
    double error;
};

// The least gap of the equal pieces into which halving cuts a time, once each turns little enough. A half that cannot
// hold a gap below `nearest` is passed over, and the search ends at the first touch.
double least_of_pieces(const auto& estimate, double first, double last, double turn, double nearest) {
    const std::array times{first, (first + last) / 2, last};
    const std::array<Estimate, 2> halves{estimate(times[0], times[1]), estimate(times[1], times[2])};
    if (turn / 2 <= max_straight_turn) return std::min({nearest, halves[0].gap, halves[1].gap});
    const std::size_t nearer = halves[1].gap < halves[0].gap ? 1 : 0;
    for (const std::size_t half : {nearer, 1 - nearer})
        if (nearest >= 0 && halves[half].gap - halves[half].error < nearest)
            nearest = least_of_pieces(estimate, times[half], times[half + 1], turn / 2, nearest);
    return nearest;
}

// `beyond` is how much farther from the pivot than `from` and `to` anything that matters may lie.
double error_of(const Sweep& sweep, cmplx from, cmplx to, double turn, double beyond) {
    const cmplx before = from - sweep.from.pos, after = to - sweep.to.pos;
    return arc_error(turn, std::sqrt(std::max(length_squared(before), length_squared(after))) + beyond,
                     distance(before, after));
}

[[gnu::noinline]] double gap_in_pieces(const Sweep& sweep, cmplx from, cmplx to) {
    const auto estimate = [&](double first, double last) -> Estimate {
        const Sweep piece = sweep.during(first, last);
        const cmplx start = lerp(from, to, first), end = lerp(from, to, last);
        return {straight_gap(piece, start, end), error_of(piece, start, end, piece.turn, 0)};
    };
    if (std::abs(sweep.turn) <= max_straight_turn) return estimate(sweep.start, sweep.end).gap;
    return least_of_pieces(estimate, sweep.start, sweep.end, std::abs(sweep.turn), never_near);
}

double gap_during(const Sweep& a, const Sweep& b, double start, double end) {
    const auto estimate = [&](double first, double last) -> Estimate {
        const Sweep one = a.during(first, last), other = b.during(first, last);
        const double turn = std::abs(one.turn) + std::abs(other.turn);
        return {straight_gap(one, other),
                turn == 0 ? 0 : error_of(one, other.from.pos, other.to.pos, turn, a.shape.reach() + b.shape.reach())};
    };
    const double turn = std::abs(a.turn) + std::abs(b.turn);
    return turn <= max_straight_turn ? estimate(start, end).gap
                                     : least_of_pieces(estimate, start, end, turn, never_near);
}

// How far through a sweep a moment of the frame is.
double share_of(const Sweep& sweep, double time) {
    return time >= sweep.end ? 1 : (time - sweep.start) / (double{sweep.end} - sweep.start);
}

}  // namespace

double Hitbox::reach() const {
    return length(half_size + cmplx(std::abs(offset.real()), std::abs(offset.imag()))) + radius;
}

double swept_turn(double turn) {
    constexpr double whole = 2 * std::numbers::pi, limit = 4 * whole;
    return std::abs(turn) <= limit ? turn : std::copysign(limit, turn) + std::fmod(turn, whole);
}

Pose Sweep::pose_at(double time) const {
    const double share = share_of(*this, time);
    if (share == 0 || share == 1) return share == 0 ? from : to;
    return {lerp(from.pos, to.pos, share), turn == 0 ? to.facing : from.facing * cdir(turn * share)};
}

Sweep Sweep::during(double first, double last) const {
    return {shape,
            pose_at(first),
            pose_at(last),
            turn * (share_of(*this, last) - share_of(*this, first)),
            static_cast<float>(first),
            static_cast<float>(last)};
}

double gap(const Sweep& sweep, cmplx from, cmplx to) {
    return sweep.is_plain() ? straight_gap(sweep, from, to) : gap_in_pieces(sweep, from, to);
}

double gap(const Sweep& a, const Sweep& b) { return gap_until(a, b, 1); }

double gap_until(const Sweep& a, const Sweep& b, double time) {
    if (time == 1 && a.is_plain() && b.is_plain()) return straight_gap(a, b);
    const double start = std::max(a.start, b.start), end = std::min<double>({a.end, b.end, time});
    return start <= end ? gap_during(a, b, start, end) : never_near;
}

double time_of_contact(const Sweep& a, const Sweep& b) {
    double touching = 1;
    for (double earlier = 0.5; earlier >= contact_precision; earlier /= 2)
        if (gap_until(a, b, touching - earlier) < 0) touching -= earlier;
    return touching;
}

}  // namespace argand
