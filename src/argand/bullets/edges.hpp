#pragma once

#include <new>
#include <span>

#include "argand/bullets/motion.hpp"
#include "argand/bullets/shot.hpp"

namespace argand {

/// A straight part of a body's step.
struct Leg {
    cmplx from;
    cmplx to;
    cmplx vel = to - from;  ///< For a whole frame, and so the way that the body faces.
    float start = 0;        ///< How far through the frame it is at `from`.
    float end = 1;          ///< And at `to`.
};

/// One frame's step, cut at each edge at which the body bounces or wraps.
class SplitStep {
public:
    static constexpr std::size_t max_legs = 9;

    explicit SplitStep(const Leg& first) : nothing_() { add(first); }

    void add(const Leg& leg) { new (&legs_[size_++]) Leg(leg); }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] Leg& back() { return legs_[size_ - 1]; }
    [[nodiscard]] std::span<const Leg> all() const { return {legs_, size_}; }

private:
    std::size_t size_ = 0;
    union {  // Left unwritten: most steps have one leg or two.
        char nothing_;
        Leg legs_[max_legs];
    };
};

/// What the edges of the field can change in a body.
struct AtEdges {
    Motion& motion;  ///< After a step, with its next velocity.
    Edges& edges;
    cmplx& heading;
};

/// Bounces or wraps a body at each chosen edge that `step` has taken it across. For a wrap the edges are those of
/// the bounds, and for a bounce those of the field. A body that followed something goes straight from there, unless it
/// homes.
SplitStep meet_edges(AtEdges body, cmplx step, Bounds bounds);

/// Whether a motion, with what is left of its bounces or wraps, may yet come within the bounds.
[[nodiscard]] bool may_return(const Motion& motion, const Edges& edges, Bounds bounds);

}  // namespace argand
