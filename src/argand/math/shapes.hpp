#pragma once

#include "argand/math/cmplx.hpp"

namespace argand {

/// Everything within `radius` of a rectangle: a circle, a capsule or a box. Its x axis is the way its owner faces.
struct Hitbox {
    cmplx half_size{};
    double radius = 0;
    cmplx offset{};

    [[nodiscard]] static constexpr Hitbox circle(double radius) { return {.radius = radius}; }
    /// `length` is from tip to tip.
    [[nodiscard]] static constexpr Hitbox capsule(double length, double width) {
        return {.half_size = (length - width) / 2, .radius = width / 2};
    }
    [[nodiscard]] static constexpr Hitbox box(double length, double width) {
        return {.half_size = {length / 2, width / 2}};
    }

    [[nodiscard]] constexpr Hitbox shifted(cmplx by) const { return {half_size, radius, offset + by}; }
    [[nodiscard]] constexpr Hitbox scaled(double by) const { return {half_size * by, radius * by, offset * by}; }
    /// The radius of a circle about the owner's position that holds the whole shape.
    [[nodiscard]] double reach() const;
    /// Whether it is the same whichever way its owner faces.
    [[nodiscard]] constexpr bool is_round() const { return half_size == 0 && offset == 0; }
};

/// Where something is, and the unit direction in which it faces.
struct Pose {
    cmplx pos{};
    cmplx facing = 1;
};

/// `time_of_contact` is a multiple of this.
inline constexpr double contact_precision = 0x1p-40;

/// A sweep is tested in pieces that turn by no more than this. Within one, a point is taken to pass the shape in a
/// straight line, which at 800 units from the pivot is within a hundredth of a unit of its arc.
inline constexpr double max_straight_turn = degrees(0.5);

/// A shape's passage through one frame, or through a part of one. It moves and turns evenly.
struct Sweep {
    Hitbox shape;
    Pose from;
    Pose to;
    double turn = 0;  ///< The radians from one facing to the other, whole turns included.
    float start = 0;  ///< How far through the frame it is at `from`.
    float end = 1;    ///< And at `to`.

    /// Whether it lasts the whole frame, and is tested in one piece.
    [[nodiscard]] bool is_plain() const { return std::abs(turn) <= max_straight_turn && start == 0 && end == 1; }
    /// The part between two moments of the frame, which must lie within this one's.
    [[nodiscard]] Sweep during(double first, double last) const;
    /// Where it is at such a moment.
    [[nodiscard]] Pose pose_at(double time) const;

    // As friends these are found only through their arguments, which leaves the word "gap" to authors.

    /// The least distance during a frame between a moving shape and a point that goes straight from one place to
    /// another. It is negative exactly when they touch. This is the one test by which anything hits the player.
    friend double gap(const Sweep& sweep, cmplx from, cmplx to);
    /// The same between two moving shapes.
    friend double gap(const Sweep& a, const Sweep& b);
    /// The same, up to a moment of the frame.
    friend double gap_until(const Sweep& a, const Sweep& b, double time);
    /// How far through the frame, from 0 to 1, two shapes that do touch first touch.
    friend double time_of_contact(const Sweep& a, const Sweep& b);
};

/// The part of a turn in one frame that is swept: whole turns beyond the first few touch nothing new.
[[nodiscard]] double swept_turn(double turn);

/// How far a point's way past a shape can stray from a straight line, if the shape turns by `turn` while the point
/// keeps within `radius` of its pivot and moves by `travel` in relation to that.
[[nodiscard]] inline double arc_error(double turn, double radius, double travel) {
    return std::abs(turn) * (std::abs(turn) * radius + 2 * travel) / 8;
}

/// The squared distance from 0 to the segment between two points.
[[nodiscard]] inline double nearest_squared(cmplx from, cmplx to) {
    const cmplx along = to - from;
    const double reach = -dot(from, along);
    if (reach <= 0) return length_squared(from);
    const double span = length_squared(along);
    return reach >= span ? length_squared(to) : length_squared(from + along * (reach / span));
}

}  // namespace argand
