#pragma once

#include <limits>
#include <optional>

#include "argand/base/error.hpp"
#include "argand/bullets/plain_function.hpp"
#include "argand/bullets/ref.hpp"
#include "argand/math/cmplx.hpp"

namespace argand {

/// What a motion aims for or hangs from: a point, the player, or a body.
struct Anchor {
    enum class Kind : std::uint8_t { point, player, body };

    Kind kind = Kind::point;
    cmplx point{};
    Ref body{};

    constexpr Anchor(cmplx place) : point(place) {}
    constexpr Anchor(double x, double y = 0) : point(x, y) {}
    constexpr Anchor(Kind what, Ref who) : kind(what), body(who) {}
};

/// The part of a Move that follows an anchor. Use the `move_` functions to make one.
struct Guidance {
    Anchor anchor;
    double amount;  ///< Frames, a speed, or radians a frame.
};

/// The part of a Move that follows a path. Use `move_path` to make one.
struct PathMove {
    PathFunction function;
    double time = 0;         ///< How far along it the body is.
    cmplx facing = 1;        ///< On a parent: how far it has turned.
    Guidance guide{0.0, 0};  ///< Likewise: that parent, and the turn in a frame.
};

/// How a body moves. Each frame:  p += v;  v = a + r v;  v += k g(T - p),  where g(d) is d's direction times |d|^e.
struct Move {
    cmplx velocity{};
    cmplx acceleration{};
    cmplx retention = 1;  ///< A complex one curves the path.
    cmplx attraction{};   ///< A complex one spirals in.
    cmplx target{};
    double exponent = 1;
    /// Limits on the speed, applied after each change of velocity. A body at rest stays at rest.
    double min_speed = 0;
    double max_speed = std::numeric_limits<double>::infinity();

    /// What the `move_` functions add to the law above.
    struct Special {
        enum class Kind : std::uint8_t {
            none,
            unset,
            arrive,
            arrive_at_speed,
            chase,
            homing,
            relative,
            relative_path,
            path
        };

        Kind kind = Kind::none;
        union {
            char nothing;
            Guidance guide;
            PathMove path;
        };

        constexpr Special(Kind plain = Kind::none) : kind(plain), nothing() {}
        constexpr Special(Kind how, Guidance by) : kind(how), guide(by) {}
        constexpr Special(Kind how, const PathMove& along) : kind(how), path(along) {}
        constexpr Special(const PathFunction& along) : kind(Kind::path), path{along} {}

        [[nodiscard]] constexpr bool has_path() const { return kind >= Kind::relative_path; }
        /// For any kind that follows an anchor.
        [[nodiscard]] constexpr const Guidance& guidance() const { return has_path() ? path.guide : guide; }
    } special{};
};

[[nodiscard]] constexpr Move move_linear(cmplx velocity) { return {.velocity = velocity}; }

[[nodiscard]] constexpr Move move_accelerated(cmplx velocity, cmplx acceleration) {
    return {.velocity = velocity, .acceleration = acceleration};
}

/// The velocity goes from `first` towards `last`, keeping `retention` of the difference each frame.
[[nodiscard]] constexpr Move move_asymptotic(cmplx first, cmplx last, cmplx retention) {
    return {.velocity = first, .acceleration = last * (1 - retention), .retention = retention};
}

/// The same, with the difference halved every `halflife` frames.
[[nodiscard]] Move move_asymptotic_halflife(cmplx first, cmplx last, double halflife, Site site = {});

/// A burst that starts `boost` times faster again, and settles to `velocity`.
[[nodiscard]] constexpr Move move_asymptotic_simple(cmplx velocity, double boost) {
    return move_asymptotic(velocity * (1 + boost), velocity, 0.8);
}

/// The pull of `target` grows as the distance to the power `exponent`.
[[nodiscard]] constexpr Move move_towards_power(cmplx velocity, cmplx target, cmplx attraction, double exponent) {
    return {.velocity = velocity, .retention = 0, .attraction = attraction, .target = target, .exponent = exponent};
}

/// After its first step, covers `attraction` of the way to `target` each frame.
[[nodiscard]] constexpr Move move_towards(cmplx velocity, cmplx target, cmplx attraction) {
    return move_towards_power(velocity, target, attraction, 1);
}
[[nodiscard]] constexpr Move move_towards(cmplx target, cmplx attraction) {
    return move_towards(0, target, attraction);
}
[[nodiscard]] constexpr Move move_from_towards(cmplx origin, cmplx target, cmplx attraction) {
    return move_towards(attraction * (target - origin), target, attraction);
}

/// Multiplies the velocity by `retention` each frame: 0.95 brakes, `cdir(1_deg)` circles.
[[nodiscard]] constexpr Move move_dampen(cmplx velocity, cmplx retention) {
    return {.velocity = velocity, .retention = retention};
}

/// Exactly on the parabola p + v t + g t^2 / 2.
[[nodiscard]] constexpr Move move_ballistic(cmplx velocity, cmplx gravity) {
    return move_accelerated(velocity + gravity / 2, gravity);
}

/// The parabola from `origin` that passes through `target` after `duration` frames.
[[nodiscard]] Move move_lob(cmplx origin, cmplx target, cmplx gravity, double duration, Site site = {});

enum class Arc : std::uint8_t { low, high };

/// The velocity for `move_ballistic` that passes through `target` when launched at `speed`; none when out of range.
[[nodiscard]] std::optional<cmplx> launch_velocity(cmplx origin, cmplx target, cmplx gravity, double speed,
                                                   Arc arc = Arc::low);

/// `move`, with its speed kept between two limits.
[[nodiscard]] constexpr Move speed_limited(Move move, double slowest, double fastest) {
    move.min_speed = slowest;
    move.max_speed = fastest;
    return move;
}

/// Lands exactly on `target` after `duration` frames, and rests. If the target dies, it lands where that last was.
[[nodiscard]] constexpr Move move_arrive(Anchor target, double duration) {
    return {.special = {Move::Special::Kind::arrive, {target, duration}}};
}

/// The same, in the time that the present distance takes at `speed`. The last step is the short one.
[[nodiscard]] constexpr Move move_arrive_at_speed(Anchor target, double speed) {
    return {.special = {Move::Special::Kind::arrive_at_speed, {target, speed}}};
}

/// Straight at `target`, never past it. If the target dies, it flies straight on.
[[nodiscard]] constexpr Move move_chase(Anchor target, double speed) {
    return {.special = {Move::Special::Kind::chase, {target, speed}}};
}

/// Turns towards `target` by at most `turn` radians after each step. If the target dies, it flies straight on.
[[nodiscard]] constexpr Move move_homing(cmplx velocity, Anchor target, double turn, Site site = {})
    ARGAND_RADIANS(turn, detail::least_fast_rate) {
    detail::checked_radians(turn, detail::least_fast_rate, site);
    return {.velocity = velocity, .special = {Move::Special::Kind::homing, {target, turn}}};
}

/// Moves by `local` in a frame of reference that travels with `parent` and turns `turn` radians a frame about it.
/// In `local`, which may be a `move_path`, 0 is the parent's place. If the parent dies, the body flies straight on.
[[nodiscard]] Move move_relative(Anchor parent, const Move& local, double turn = 0, Site site = {})
    ARGAND_RADIANS(turn, detail::least_rate);

/// Keeps its distance from `parent` and circles it at `turn` radians a frame; with 0 it just rides along.
[[nodiscard]] constexpr Move move_orbit(Anchor parent, double turn = 0, Site site = {})
    ARGAND_RADIANS(turn, detail::least_rate) {
    detail::checked_radians(turn, detail::least_rate, site);
    return {.special = {Move::Special::Kind::relative, {parent, turn}}};
}

/// After t frames the body has moved by `f(t) - f(0)`. `f` must be pure, and capture only plain values.
template <class Function>
[[nodiscard]] Move move_path(const Function& f) {
    return {.special = PathFunction::of(f)};
}

}  // namespace argand
