// Whether a motion can bring a body back to the field, law by law.

#include <algorithm>

#include "argand/bullets/motion.hpp"
#include "argand/math/field.hpp"

namespace argand {
namespace {

// The half plane beyond one side of the field.
struct Beyond {
    cmplx outward;
    double edge;

    [[nodiscard]] double depth(cmplx point) const { return dot(point, outward) - edge; }
    [[nodiscard]] double rate(cmplx change) const { return dot(change, outward); }
};

bool straight_line_misses(cmplx pos, cmplx vel, Bounds bounds) {
    const cmplx half = bounds.field / 2 + cmplx(bounds.margin, bounds.margin);
    return std::abs(cross(pos - bounds.field / 2, vel)) >
           half.real() * std::abs(vel.imag()) + half.imag() * std::abs(vel.real());
}

// Without attraction, a body spirals about a centre that drifts at the terminal velocity.
struct Spiral {
    cmplx drift;
    cmplx centre;
    double radius_squared;

    explicit Spiral(const Motion& motion) {
        const cmplx loss = 1 - motion.retention(), sum = conj(loss) * (1 / length_squared(loss));  // Of all r^n.
        drift = motion.acceleration() * sum;
        centre = motion.pos + (motion.vel - drift) * sum;
        radius_squared = length_squared(centre - motion.pos);
    }
};

bool is_unturned(const Motion& motion) { return motion.retention().imag() == 0 && motion.retention().real() >= 0; }

bool stays_attracted(const Motion& motion, Beyond side) {
    const cmplx pull = motion.attraction(), next = motion.pos + motion.vel, target = motion.get(term::target);
    if (pull.imag() != 0 || motion.acceleration() != 0 || motion.retention() != 0) return false;
    if (pull.real() < 0) return side.depth(next) > std::max(side.depth(target), 0.0);
    return motion.law == Law::attracted && pull.real() <= 1 && side.depth(next) > 0 && side.depth(target) > 0;
}

bool stays_free(const Motion& motion, Beyond side) {
    if (motion.attraction() != 0) return stays_attracted(motion, side);
    const cmplx retention = motion.retention();
    const double speed = side.rate(motion.vel), gain = side.rate(motion.acceleration());
    if (motion.law >= Law::limited) return false;
    if (retention == 1) return gain > 0 && side.depth(motion.pos) + speed - speed * speed / (2 * gain) > 0;
    if (length_squared(retention) > 1 + 1e-15) return false;
    const Spiral spiral(motion);
    const double depth = side.depth(spiral.centre);
    return side.rate(spiral.drift) >= 0 && depth > 0 && (is_unturned(motion) || depth * depth > spiral.radius_squared);
}

bool stays(const Motion& motion, Beyond side) {
    if (side.depth(motion.pos) <= 0) return false;
    if (is_free(motion.law)) return stays_free(motion, side);
    const bool to_a_point = (motion.law == Law::arrive || motion.law == Law::chase) && motion.terms[term::anchor] == 0;
    return to_a_point && side.depth(motion.get(term::goal)) > 0;
}

// A circle that holds the whole field, or a spiral that has grown beyond one.
bool encloses_field(const Motion& motion, Bounds bounds) {
    if (motion.law != Law::curved || motion.acceleration() != 0 || length_squared(motion.retention()) < 1 - 1e-15)
        return false;
    const Spiral spiral(motion);
    const cmplx offset = spiral.centre - bounds.field / 2;
    const cmplx farthest =
        cmplx(std::abs(offset.real()) + bounds.margin, std::abs(offset.imag()) + bounds.margin) + bounds.field / 2;
    // The steps are chords, which come this much nearer to the centre.
    return spiral.radius_squared * (1 + cnormalize(motion.retention()).real()) / 2 > length_squared(farthest);
}

}  // namespace

bool stays_beyond_a_side(const Motion& motion, Bounds bounds) {
    if (is_free(motion.law) && motion.attraction() == 0 && is_unturned(motion) &&
        flies_away(motion.pos, motion.vel, motion.acceleration(), bounds))
        return true;
    const auto [field, margin] = bounds;
    const Beyond sides[] = {{-1, margin}, {1, field.real() + margin}, {-I, margin}, {I, field.imag() + margin}};
    return std::ranges::any_of(sides, [&](const Beyond& side) { return stays(motion, side); });
}

bool may_return(const Motion& motion, Bounds bounds) {
    if (stays_beyond_a_side(motion, bounds)) return false;
    if (motion.law == Law::linear) return !straight_line_misses(motion.pos, motion.vel, bounds);
    return !encloses_field(motion, bounds);
}

}  // namespace argand
