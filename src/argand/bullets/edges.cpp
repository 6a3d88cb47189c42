// What happens at the edge of the field: bouncing and wrapping.

#include "argand/bullets/edges.hpp"

#include <algorithm>
#include <array>

#include "argand/math/field.hpp"

namespace argand {
namespace {

struct Wall {
    Side side;
    cmplx outward;
    double at;
    double across;  // To the opposite wall.

    [[nodiscard]] bool is_among(Side sides) const { return (sides | side) == sides; }
    [[nodiscard]] double depth(cmplx pos) const { return dot(pos, outward) - at; }
    [[nodiscard]] cmplx mirror(cmplx z) const { return (outward.real() != 0 ? -conj(z) : conj(z)) + cmplx(); }
    [[nodiscard]] cmplx wrapped(cmplx pos, double margin) const { return pos - (across + 2 * margin) * outward; }
};

std::array<Wall, 4> walls_of(cmplx field) {
    return {{{Side::left, -1, 0, field.real()},
             {Side::right, 1, field.real(), field.real()},
             {Side::top, {0, -1}, 0, field.imag()},
             {Side::bottom, I, field.imag(), field.imag()}}};
}

struct Crossing {
    const Wall* wall;
    double time;  // How far through the frame.
};

void reflect_off(const Wall& wall, AtEdges body) {
    Motion& motion = body.motion;
    motion.pos = wall.mirror(motion.pos) + 2 * wall.at * wall.outward;
    motion.vel = wall.mirror(motion.vel);
    body.heading = wall.mirror(body.heading);
    if (motion.law == Law::linear || !is_free(motion.law)) return;
    const cmplx pull = motion.acceleration();
    const bool gravity = motion.retention() == 1 && pull.real() == 0 && pull.imag() > 0;
    if (!gravity) motion.set(term::acceleration, wall.mirror(pull));
    if (motion.law >= Law::curved) motion.set(term::retention, conj(motion.retention()));
}

void turn_back(const Wall& wall, AtEdges body, double margin) {
    Motion& motion = body.motion;
    if (body.edges.count != forever) --body.edges.count;
    if (!is_free(motion.law) && motion.law != Law::homing) motion.go_straight(motion.vel + cmplx());
    if (body.edges.wraps)
        motion.pos = wall.wrapped(motion.pos, margin);
    else
        reflect_off(wall, body);
}

// Cuts the last leg at a crossing, and goes on from there.
void cut(SplitStep& legs, const Crossing& crossing, bool wraps, double margin) {
    Leg& leg = legs.back();
    leg.end = static_cast<float>(crossing.time);
    leg.to = leg.from + leg.vel * (double{leg.end} - leg.start);
    const cmplx from = wraps ? crossing.wall->wrapped(leg.to, margin) : leg.to;
    legs.add({from, from, wraps ? leg.vel : crossing.wall->mirror(leg.vel), leg.end});
}

// Whether the first wall beyond which a straight line goes for good lies ahead, and will turn it back.
bool leaves_by_chosen_wall(const Motion& motion, Side sides, cmplx field) {
    const std::array walls = walls_of(field);
    const Wall* first = nullptr;
    double soonest = HUGE_VAL;
    for (const Wall& wall : walls)
        if (const double rate = dot(motion.vel, wall.outward); rate > 0 && -wall.depth(motion.pos) / rate < soonest)
            first = &wall, soonest = -wall.depth(motion.pos) / rate;
    return first != nullptr && first->is_among(sides);
}

}  // namespace

SplitStep meet_edges(AtEdges body, cmplx step, Bounds bounds) {
    constexpr double rounding = 1e-9;
    Motion& motion = body.motion;
    SplitStep legs({motion.pos - step, motion.pos, step});
    const bool rests_now = motion.law == Law::arrive && motion.terms[term::frames_left] <= 0;
    if (rests_now || !is_finite(motion.pos + motion.vel)) return legs;
    const double margin = body.edges.wraps ? bounds.margin : 0;
    const std::array walls = walls_of(bounds.field);

    // A step that is longer than the field can cross a wall again.
    std::array<Crossing, SplitStep::max_legs - 1> crossings{};
    std::size_t count = 0;
    for (std::size_t i = 0;
         i < crossings.size() && body.edges.count > 0 && !within_field(bounds.field, motion.pos, margin); ++i) {
        const Wall& wall = walls[i % std::size(walls)];
        const double depth = wall.depth(motion.pos) - margin, rate = dot(step, wall.outward);
        const bool crossed = depth > 0 && rate > 0 && depth <= rate + rounding;
        if (!crossed || !wall.is_among(body.edges.sides) || dot(motion.vel, wall.outward) <= 0) continue;
        crossings[count++] = {&wall, std::max(1 - depth / rate, 0.0)};
        turn_back(wall, body, margin);
        if (!body.edges.wraps) step = wall.mirror(step);
    }

    // Of two at one moment, either may come first.
    const std::span met(crossings.data(), count);
    for (auto next = met.begin(); next != met.end(); ++next) {
        std::iter_swap(next, std::ranges::min_element(next, met.end(), {}, &Crossing::time));
        cut(legs, *next, body.edges.wraps, margin);
    }
    legs.back().to = motion.pos;
    return legs;
}

// An edge changes nothing of a free motion along the other axis, so one that stays beyond a side does so still.
bool may_return(const Motion& motion, const Edges& edges, Bounds bounds) {
    if (edges.count == 0) return may_return(motion, bounds);
    if (!is_free(motion.law)) return true;
    if (stays_beyond_a_side(motion, bounds)) return false;
    return motion.law != Law::linear || leaves_by_chosen_wall(motion, edges.sides, bounds.field) ||
           may_return(motion, bounds);
}

}  // namespace argand
