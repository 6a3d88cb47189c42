// Reading a Move back from a body's row.

#include <cstring>

#include "argand/bullets/motion.hpp"

namespace argand {
namespace {

using MoveKind = Move::Special::Kind;

Move free_move(const Motion& motion) {
    Move move{motion.vel, motion.acceleration(), motion.retention(), motion.attraction()};
    if (motion.law >= Law::attracted) move.target = motion.get(term::target);
    if (motion.law >= Law::limited)
        move.min_speed = motion.terms[term::min_speed], move.max_speed = motion.terms[term::max_speed];
    if (motion.law == Law::power) move.exponent = motion.terms[term::exponent];
    return move;
}

Move local_move(const Motion& motion) {
    Move move;
    if (has_local_move(motion.law)) move.velocity = motion.get(term::local_velocity);
    if (decays_locally(motion.law))
        move.acceleration = motion.get(term::push), move.retention = motion.terms[term::local_retention];
    if (motion.law == Law::relative)
        move.retention = motion.get(term::local_retention), move.attraction = motion.get(term::local_attraction);
    return move;
}

Move path_move(const Motion& motion) {
    PathMove path{.function = {}, .time = motion.terms[term::time(motion.law)]};
    std::memcpy(&path.function, &motion.terms[term::function(motion.law)], sizeof path.function);
    if (motion.law == Law::relative_path) path.facing = motion.get(term::facing);
    return {.special = {MoveKind::path, path}};
}

}  // namespace

Move move_of(const Motion& motion, Anchor anchor) {
    const Law law = motion.law;
    if (is_free(law)) return free_move(motion);
    if (law == Law::path) return path_move(motion);
    if (law == Law::arrive) return move_arrive(anchor, motion.terms[term::frames_left]);
    if (law == Law::chase) return move_chase(anchor, motion.terms[term::speed]);
    const double turn = angle(motion.get(term::turn));
    if (law == Law::homing) return move_homing(motion.vel, anchor, std::abs(turn));
    return move_relative(anchor, has_path(law) ? path_move(motion) : local_move(motion), turn);
}

}  // namespace argand
