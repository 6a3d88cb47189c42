// A frame of the lasers.

#include <algorithm>

#include "argand/base/limits.hpp"
#include "argand/bullets/timing.hpp"
#include "argand/world/laser_shape.hpp"
#include "argand/world/world.hpp"

namespace argand {

void Lasers::before_motion() {
    const Pool& actors = world_->pool(Realm::actors);
    for (LaserState& laser : lasers_) {
        if (!laser.head.alive()) continue;
        const Slot head = laser.head.ref().hint;
        laser.head_from = actors.next_step(head).from;
        laser.frozen = actors.is_frozen(actors[head]);
        if (laser.frozen && laser.kind == LaserState::Kind::beam && !laser.has_begun_to_fade())
            laser.live_from = later(laser.live_from, 1), laser.fade_from = later(laser.fade_from, 1);
    }
}

double Lasers::step(LaserState& laser, const Surroundings& around) {
    const int frame = world_->frame();
    if (frame >= laser.fade_from) laser.opacity = 1 - (frame - laser.fade_from + 1.0) / (laser.fade + 1.0);
    if (laser.kind != LaserState::Kind::beam) return step_ribbon(laser, around);
    if (!laser.head.alive() || (laser.owned && !laser.owner.alive())) kill(laser);
    return step_beam(laser, frame, around);
}

bool Lasers::is_over(LaserState& laser) const {
    if (laser.opacity <= 0 || laser.nodes.empty() || laser.length == 0) return true;
    if (laser.kind == LaserState::Kind::beam || !world_->setup().cull) return false;
    if (!is_off_field(laser)) return laser.absence = 0, false;
    if (++laser.absence >= longest_absence || !laser.head.alive()) return true;
    return laser.absence % absence_check_period == 1 &&
           !world_->pool(Realm::actors).may_return(laser.head.ref().hint, laser.width);
}

Touches Lasers::step(const Surroundings& around) {
    touches_ = {};
    std::size_t nodes = 0;
    for (LaserState& laser : lasers_) {
        const double clearance = laser.opacity > 0 ? step(laser, around) : no_contact;
        touches_.hits += clearance < 0 ? 1 : 0;
        if (clearance < graze_distance && !std::exchange(laser.grazed, true)) ++touches_.grazes;
        if (is_over(laser)) end(laser);
        nodes += laser.nodes.size();
        if (nodes > limits::laser_nodes) refuse_runaway(laser.site, limits::laser_nodes, "nodes in all lasers");
    }
    drop_ended();
    return touches_;
}

void Lasers::after_tasks() {
    drop_ended();
    Pool& actors = world_->pool(Realm::actors);
    for (LaserState& laser : lasers_)
        if (laser.head.alive() && std::exchange(actors.extra(laser.head.ref().hint).recolored, false))
            laser.color = actors[laser.head.ref().hint].look.color;
}

void Lasers::drop_ended() {
    if (std::exchange(any_ended_, false))
        std::erase_if(lasers_, [](const LaserState& laser) { return laser.opacity == 0; });
}

}  // namespace argand
