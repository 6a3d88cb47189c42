#include "argand/bullets/move.hpp"

#include "argand/math/functions.hpp"

namespace argand {

Move move_asymptotic_halflife(cmplx first, cmplx last, double halflife, Site site) {
    if (!(halflife > 0)) refuse(site, "a half-life", "more than 0", halflife);
    return move_asymptotic(first, last, math::pow(2, -1 / halflife));
}

Move move_lob(cmplx origin, cmplx target, cmplx gravity, double duration, Site site) {
    if (!(duration > 0)) refuse(site, "a lob's duration", "more than 0", duration);
    return move_ballistic((target - origin) / duration - gravity * (duration / 2), gravity);
}

// |d - g t^2 / 2| = speed t is a quadratic in t^2.
std::optional<cmplx> launch_velocity(cmplx origin, cmplx target, cmplx gravity, double speed, Arc arc) {
    const cmplx offset = target - origin;
    if (gravity == 0 || offset == 0) return speed * direction(origin, target);
    const double middle = speed * speed + dot(gravity, offset);
    const double discriminant = middle * middle - length_squared(gravity) * length_squared(offset);
    if (middle <= 0 || discriminant < 0) return std::nullopt;
    const double sum = middle + math::sqrt(discriminant);
    const double time =
        math::sqrt(arc == Arc::low ? 2 * length_squared(offset) / sum : 2 * sum / length_squared(gravity));
    return offset / time - gravity * (time / 2);
}

Move move_relative(Anchor parent, const Move& local, double turn, Site site) {
    detail::checked_radians(turn, detail::least_rate, site);
    if (local.special.kind == Move::Special::Kind::path) {
        Move move = local;
        move.special.kind = Move::Special::Kind::relative_path;
        move.special.path.guide = {parent, turn};
        return move;
    }
    if (local.special.kind > Move::Special::Kind::unset || local.exponent != 1 || local.min_speed != 0 ||
        local.max_speed != Move{}.max_speed)
        throw Fault(
            site,
            "a relative motion's local move may be a path, or have only a velocity, an acceleration, a retention and "
            "an attraction; give any other move to an actor, and ride on that");
    return {.velocity = local.velocity,
            .acceleration = local.acceleration,
            .retention = local.retention,
            .attraction = local.attraction,
            .target = local.target,
            .special = {Move::Special::Kind::relative, {parent, turn}}};
}

}  // namespace argand
