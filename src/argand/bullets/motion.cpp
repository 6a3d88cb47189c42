#include "argand/bullets/motion.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "argand/math/functions.hpp"

namespace argand {
namespace {

[[noreturn, gnu::noinline]] void refuse_infinite(cmplx value, const char* field, Site site) {
    throw Fault(site, fmt::format("the shot's {} is not finite ({}, {})", field, value.real(), value.imag()));
}

void check_finite(cmplx value, const char* field, Site site) {
    if (!is_finite(value)) refuse_infinite(value, field, site);
}

double positive(double value, const char* field, Site site) {
    if (!(value > 0 && value < 1e9)) refuse(site, field, "more than 0 and less than a billion", value);
    return value;
}

Law cheapest_ride(const Move& local) {
    if (local.attraction != 0 || local.retention.imag() != 0) return Law::relative;
    if (local.acceleration != 0 || local.retention != 1) return Law::damped_cage;
    return local.velocity != 0 ? Law::cage : Law::orbit;
}

void set_path(Motion& motion, Law law, const PathMove& path) {
    motion.law = law;
    motion.terms[term::time(law)] = path.time;
    std::memcpy(&motion.terms[term::function(law)], &path.function, sizeof path.function);
}

void make_relative(Motion& motion, const Move& local, Turns& turns, Site site) {
    const double turn = local.special.guidance().amount;
    if (!std::isfinite(turn)) refuse(site, "an orbit's turn", "finite", turn);
    motion.law = cheapest_ride(local);
    motion.set(term::turn, turns.of(turn));
    motion.set(term::offset, motion.pos - motion.get(term::goal));
    if (local.special.has_path()) {
        const PathMove& path = local.special.path;
        motion.set(term::offset, motion.get(term::offset) - path.facing * path.function(path.time));
        motion.set(term::facing, path.facing);
        return set_path(motion, Law::relative_path, path);
    }
    motion.set(term::local_velocity, local.velocity);
    motion.set(term::push, local.acceleration + local.attraction * local.target);
    motion.set(term::local_retention, local.retention);
    motion.set(term::local_attraction, local.attraction);
}

}  // namespace

void check(const Move& move, cmplx pos, Site site) {
    check_finite(pos, "position", site);
    check_finite(move.velocity, "velocity", site);
    check_finite(move.acceleration, "acceleration", site);
    check_finite(move.retention, "retention", site);
    check_finite(move.attraction, "attraction", site);
    check_finite(move.target, "target", site);
    if (!std::isfinite(move.exponent)) refuse(site, "the shot's exponent", "finite", move.exponent);
    if (!(move.min_speed >= 0 && std::isfinite(move.min_speed)))
        refuse(site, "the shot's min_speed", "finite, and 0 or more", move.min_speed);
    if (!(move.max_speed >= move.min_speed))
        refuse(site, "the shot's max_speed", "at least its min_speed", move.max_speed);
    if (move.special.kind > Move::Special::Kind::unset && (move.min_speed != 0 || move.max_speed != Move{}.max_speed))
        throw Fault(site, "speed limits do not apply to a move that follows a target, a parent or a path");
}

Motion guided_motion(const Move& move, cmplx pos, cmplx goal, std::uint32_t anchor, Turns& turns, Site site) {
    check_finite(goal, "target", site);
    const double amount = move.special.guidance().amount;
    Motion motion(pos, move.velocity);
    motion.set(term::goal, goal);
    motion.terms[term::anchor] = anchor;
    switch (move.special.kind) {
        case Move::Special::Kind::arrive:
            motion.law = Law::arrive;
            motion.terms[term::frames_left] = positive(amount, "an arrival's duration", site);
            break;
        case Move::Special::Kind::arrive_at_speed:
            motion.law = Law::arrive;
            motion.terms[term::frames_left] =
                clamp(distance(pos, goal) / positive(amount, "an arrival's speed", site), 1, 1e9);
            break;
        case Move::Special::Kind::chase:
            motion.law = Law::chase;
            motion.terms[term::speed] = positive(amount, "a chase's speed", site);
            break;
        case Move::Special::Kind::homing:
            if (!(amount >= 0)) refuse(site, "a homing move's turn", "0 or more", amount);
            motion.law = Law::homing;
            motion.set(term::turn, turns.of(std::min(amount, math::pi)));
            break;
        default: make_relative(motion, move, turns, site);
    }
    return motion;
}

Motion path_motion(const PathMove& path, cmplx pos) {
    Motion motion(pos, 0);
    motion.set(term::origin, pos - path.function(path.time));
    set_path(motion, Law::path, path);
    return motion;
}

}  // namespace argand
