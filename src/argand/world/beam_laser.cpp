// A beam's shape, and what it hits.

#include <algorithm>

#include "argand/world/laser_kinds.hpp"

namespace argand {
namespace {

double length_before_walls(const LaserState& beam, Pose pose, std::span<const Sweep> walls) {
    return beam.length * share_before_walls(pose.pos, pose.pos + beam.length * pose.facing, beam.width, walls);
}

// The beam's length changes as it passes a wall, so its sweep is cut in pieces. Each has the shorter of the lengths at
// its two ends, and so nothing in a wall's shadow is hit.
double meet_player_among_walls(const LaserState& beam, const Sweep& sweep, const StepContext& context,
                               std::span<const Sweep> walls) {
    constexpr double max_pieces = 64;
    const double half_width = beam.nodes.front().half_width;
    const double travel = distance(sweep.from.pos, sweep.to.pos) + std::abs(sweep.turn) * beam.length;
    const int pieces = static_cast<int>(clamp(std::ceil(travel / (laser_core * beam.width)), 1, max_pieces));
    const auto meet = [&](double first, double last, double length) {
        Sweep piece = sweep.during(first, last);
        piece.shape = laser_hitbox(length, half_width);
        return meet_player(beam, piece, context);
    };
    double clearance = no_contact, before = 0, after = length_before_walls(beam, sweep.from, walls);
    for (int piece = 0; piece < pieces; ++piece) {
        const double first = 1.0 * piece / pieces, last = (piece + 1.0) / pieces;
        before = std::exchange(after, length_before_walls(beam, sweep.pose_at(last), walls));
        clearance = std::min(clearance, meet(first, last, std::min(before, after)));
    }
    return after > before ? std::min(clearance, meet(1, 1, after)) : clearance;  // All that is drawn hits.
}

}  // namespace

double standing_half_width(const LaserState& laser, int frame) {
    constexpr double frames_to_swell = 6;
    const double frames_live = std::min(frame, laser.fade_from - 1) - static_cast<double>(laser.live_from) + 1;
    const double swell = clamp(frames_live / frames_to_swell, 0, 1);
    return lerp(std::min(warning_half_width, laser.width / 2), laser.width / 2, swell) * laser.opacity;
}

void shape_beam(LaserState& beam, int frame) {
    beam.set_phase(frame);
    const double half_width = standing_half_width(beam, frame);
    const cmplx root = beam.head.alive() ? beam.head.pos() : beam.nodes.front().pos;
    beam.nodes.assign({{root, half_width}, {root + beam.length * beam.dir, half_width}});
}

void cut_beam(LaserState& beam, std::span<const Sweep> walls) {
    const cmplx root = beam.nodes.front().pos;
    beam.nodes.back().pos = root + length_before_walls(beam, {root, beam.dir}, walls) * beam.dir;
}

double step_beam(LaserState& beam, int frame, const StepContext& context, std::span<const Sweep> walls) {
    const bool was_due = frame > beam.live_from && !beam.has_begun_to_fade();
    const Pose from{beam.head_from, beam.dir};
    const bool turns = was_due && !beam.frozen;
    if (turns) beam.dir = beam.dir * beam.rotation;
    shape_beam(beam, frame);
    beam.tip_step = beam.head.alive() ? beam.head.vel() : 0;
    if (beam.phase != LaserState::Phase::live || frame == beam.birth) return no_contact;

    // On the frame on which its warning ends, it sweeps nothing.
    const Pose to{beam.nodes.front().pos, beam.dir};
    const Sweep sweep{laser_hitbox(beam.length, beam.nodes.front().half_width), was_due ? from : to, to,
                      turns ? swept_turn(beam.turn) : 0};
    return walls.empty() ? meet_player(beam, sweep, context) : meet_player_among_walls(beam, sweep, context, walls);
}

}  // namespace argand
