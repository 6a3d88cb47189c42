#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "argand/bullets/move.hpp"
#include "argand/math/field.hpp"

namespace argand {

/// Which kernel moves a body. The free laws come first; each uses the terms of the one before, and more.
enum class Law : std::uint8_t {
    linear,
    accelerated,
    damped,
    curved,
    attracted,
    limited,
    power,
    arrive,
    chase,
    homing,
    orbit,
    cage,           ///< It rides with a straight local move...
    damped_cage,    ///< ...or with an acceleration and a real retention too...
    relative,       ///< ...or with any...
    relative_path,  ///< ...or along a path.
    path,
};
inline constexpr std::size_t law_count = 16;

[[nodiscard]] constexpr bool is_free(Law law) { return law <= Law::power; }
[[nodiscard]] constexpr bool has_anchor(Law law) { return law >= Law::arrive && law <= Law::relative_path; }
[[nodiscard]] constexpr bool rides(Law law) { return law >= Law::orbit && law <= Law::relative_path; }
[[nodiscard]] constexpr bool has_local_move(Law law) { return law >= Law::cage && law <= Law::relative; }
[[nodiscard]] constexpr bool has_path(Law law) { return law >= Law::relative_path; }
[[nodiscard]] constexpr bool decays_locally(Law law) { return law == Law::damped_cage || law == Law::relative; }
/// Whether the law needs nothing but its row, and is so cheap that memory is what holds it up: see Block.
[[nodiscard]] constexpr bool can_doze(Law law) { return law <= Law::attracted; }
/// Whether the law chooses the velocity just before each step, and so keeps the last step there in between.
[[nodiscard]] constexpr bool is_steered(Law law) { return !is_free(law) && law != Law::homing; }

/// Where each term lies among a body's columns. A complex term takes two.
namespace term {
// The free laws.
inline constexpr std::size_t acceleration = 0, retention = 2, attraction = 4, target = 6, min_speed = 8, max_speed = 9,
                             exponent = 10;
// The laws with an anchor.
inline constexpr std::size_t goal = 0, anchor = 2, frames_left = 3, speed = 3, turn = 3;
// Those that ride on it. The first three terms are kept already turned. `push` is a + k T of the local move.
inline constexpr std::size_t offset = 5, local_velocity = 7, push = 9, local_retention = 11, local_attraction = 13;
// A path starts from `origin`; or, on a parent, from `offset`, and has turned by `facing`.
inline constexpr std::size_t origin = 0, facing = 7;
[[nodiscard]] constexpr std::size_t time(Law law) { return law == Law::path ? 2 : 9; }
[[nodiscard]] constexpr std::size_t function(Law law) { return time(law) + 1; }

inline constexpr std::size_t function_size = sizeof(PathFunction) / sizeof(double);
inline constexpr std::size_t max_count = function(Law::relative_path) + function_size;
[[nodiscard]] constexpr std::size_t count(Law law) {
    constexpr std::array<std::uint8_t, law_count> counts{
        0, 2, 3, 4, 8, 10, 11, 4, 4, 5, 7, 9, 12, 15, max_count, function(Law::path) + function_size};
    return counts[static_cast<std::size_t>(law)];
}
}  // namespace term

/// One body's row, taken out of its columns. Only the terms of its law hold anything.
struct Motion {
    Law law = Law::linear;
    cmplx pos;
    cmplx vel;
    std::array<double, term::max_count> terms;

    // NOLINTNEXTLINE(*-member-init): writing terms that the law does not use would slow every birth.
    Motion(cmplx position, cmplx velocity) : pos(position), vel(velocity) {}
    // NOLINTNEXTLINE(*-member-init): likewise, only the terms that it uses are copied.
    Motion(const Motion& other) { *this = other; }
    Motion& operator=(const Motion& other) {  // NOLINT(*-self-assignment): that changes nothing.
        law = other.law, pos = other.pos, vel = other.vel;
        for (std::size_t i = 0, n = term::count(law); i < n; ++i) terms[i] = other.terms[i];
        return *this;
    }

    [[nodiscard]] cmplx get(std::size_t at) const { return {terms[at], terms[at + 1]}; }
    void set(std::size_t at, cmplx z) { terms[at] = z.real(), terms[at + 1] = z.imag(); }
    /// Puts it there, and shifts its path or its place on its parent to match.
    void jump_to(cmplx place) {
        if (law == Law::path) set(term::origin, get(term::origin) + (place - pos));
        if (rides(law)) set(term::offset, get(term::offset) + (place - pos));
        pos = place;
    }
    void go_straight(cmplx velocity) { law = Law::linear, vel = velocity; }

    // The terms of a free law, with the neutral values for those that it lacks.
    [[nodiscard]] cmplx acceleration() const { return law >= Law::accelerated ? get(term::acceleration) : 0; }
    [[nodiscard]] cmplx retention() const {
        return law >= Law::curved ? get(term::retention) : (law == Law::damped ? terms[term::retention] : 1);
    }
    [[nodiscard]] cmplx attraction() const { return law >= Law::attracted ? get(term::attraction) : 0; }
};

/// Throws the Fault that names what is wrong with a move or with the place where it starts, if anything is.
void check(const Move& move, cmplx pos, Site site);

/// The cheapest free law that moves a body exactly as `move` says.
[[nodiscard, gnu::always_inline]] inline Motion free_motion(const Move& move, cmplx pos, Site site) {
    // Adding 0 turns -0 into 0, after which leaving out a term that is 0 changes no bit of the result.
    Motion motion(pos, move.velocity + cmplx());
    const cmplx sum = pos + move.velocity + move.acceleration + move.retention + move.attraction + move.target;
    const bool limited = move.min_speed != 0 || move.max_speed != Move{}.max_speed;
    if (!std::isfinite(sum.real() + sum.imag()) || limited || move.exponent != 1) [[unlikely]]
        check(move, pos, site);

    if (move.attraction != 0)
        motion.law = move.exponent != 1 ? Law::power : (limited ? Law::limited : Law::attracted);
    else if (limited)
        motion.law = Law::limited;
    else if (move.retention != 1)
        motion.law = move.retention.imag() != 0 ? Law::curved : Law::damped;
    else if (move.acceleration != 0)
        motion.law = Law::accelerated;
    else
        return motion;

    motion.set(term::acceleration, move.acceleration + cmplx());
    motion.set(term::retention, move.retention);
    motion.set(term::attraction, move.attraction);
    motion.set(term::target, move.target);
    motion.terms[term::min_speed] = move.min_speed;
    motion.terms[term::max_speed] = move.max_speed;
    motion.terms[term::exponent] = move.exponent;
    return motion;
}

/// `cdir`, for a caller that mostly asks about the angle that it last asked about.
class Turns {
public:
    [[nodiscard]] cmplx of(double angle) { return angle == angle_ ? dir_ : dir_ = cdir(angle_ = angle); }

private:
    double angle_ = 0;
    cmplx dir_ = 1;
};

/// The motion of a move with an anchor, which is now at `goal` and has the place `anchor` in the Anchors.
[[nodiscard]] Motion guided_motion(const Move& move, cmplx pos, cmplx goal, std::uint32_t anchor, Turns& turns,
                                   Site site);
[[nodiscard]] Motion path_motion(const PathMove& path, cmplx pos);
/// The inverse of these and of `free_motion`. `anchor` is what the motion follows, if it does.
[[nodiscard]] Move move_of(const Motion& motion, Anchor anchor);

/// The field with a margin on every side. A body beyond it cannot be seen.
struct Bounds {
    cmplx field;
    double margin;

    [[nodiscard]] bool contains(cmplx point) const { return within_field(field, point, margin); }
};

/// The commonest way never to come within the bounds, judged without a branch: being beyond a side, with
/// neither velocity nor acceleration pointing back. It holds for a motion that is neither turned nor attracted.
[[nodiscard]] inline bool flies_away(cmplx pos, cmplx vel, cmplx acceleration, Bounds bounds) {
    const auto along = [margin = bounds.margin](double at, double size, double speed, double gain) {
        return (int{at < -margin} & int{std::max(speed, gain) <= 0}) |
               (int{at > size + margin} & int{std::min(speed, gain) >= 0});
    };
    return (along(pos.real(), bounds.field.real(), vel.real(), acceleration.real()) |
            along(pos.imag(), bounds.field.imag(), vel.imag(), acceleration.imag())) != 0;
}

/// Whether a motion is known to stay beyond one side of the bounds for ever.
[[nodiscard]] bool stays_beyond_a_side(const Motion& motion, Bounds bounds);
/// Whether a motion may yet come within the bounds. It is false only when it never will.
[[nodiscard]] bool may_return(const Motion& motion, Bounds bounds);

/// Below this, a decaying term is set to 0, on the frames that are multiples of `flush_period`: it would otherwise
/// sink into the denormal numbers, which are slow on many CPUs.
inline constexpr double negligible = 0x1p-400;
inline constexpr int flush_period = 64;
[[nodiscard]] inline bool is_negligible(double x) { return std::abs(x) < negligible && x != 0; }

}  // namespace argand
