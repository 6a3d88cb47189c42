// A beam's shape, and what it hits.

#include <algorithm>

#include "argand/world/laser_shape.hpp"

namespace argand {

void shape_beam(LaserState& beam, int frame) {
    constexpr double warning_half_width = 0.75, frames_to_swell = 6;
    beam.set_phase(frame);
    const double swell =
        clamp((std::min(frame, beam.fade_from - 1) - static_cast<double>(beam.live_from) + 1) / frames_to_swell, 0, 1);
    const double half_width = lerp(std::min(warning_half_width, beam.width / 2), beam.width / 2, swell) * beam.opacity;
    const cmplx root = beam.head.alive() ? beam.head.pos() : beam.nodes.front().pos;
    beam.nodes.assign({{root, half_width}, {root + beam.length * beam.dir, half_width}});
}

double step_beam(LaserState& beam, int frame, const Surroundings& around) {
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
    if (around.threats != nullptr)
        around.threats->push_back({sweep, Threat::Kind::laser, beam.id, beam.birth, beam.site});
    return gap(sweep, around.player_from, around.player_to);
}

}  // namespace argand
