// A frame of the lasers.

#include <algorithm>

#include "argand/base/limits.hpp"
#include "argand/bullets/timing.hpp"
#include "argand/world/laser_shape.hpp"
#include "argand/world/world_state.hpp"

namespace argand {

void LaserStore::before_motion() {
    const PoolStore& actors = state_->pool(PoolKind::actors);
    for (LaserState& laser : lasers_) {
        if (!laser.head.alive()) continue;
        const Slot head = laser.head.ref().hint;
        laser.head_from = actors.next_step(head).from;
        laser.frozen = actors.is_frozen(actors[head]);
        if (laser.frozen && laser.kind == LaserState::Kind::beam && !laser.has_begun_to_fade())
            laser.live_from = later(laser.live_from, 1), laser.fade_from = later(laser.fade_from, 1);
    }
}

double LaserStore::step(LaserState& laser, const StepContext& context, std::span<const Sweep> walls) {
    const int frame = state_->frame();
    if (frame >= laser.fade_from) laser.opacity = 1 - (frame - laser.fade_from + 1.0) / (laser.fade + 1.0);
    if (laser.kind != LaserState::Kind::beam) return step_ribbon(laser, context, walls);
    if (!laser.head.alive() || (laser.owned && !laser.owner.alive())) kill(laser);
    return step_beam(laser, frame, context, walls);
}

bool LaserStore::is_over(LaserState& laser) const {
    if (laser.opacity <= 0 || laser.nodes.empty() || laser.length == 0) return true;
    if (laser.kind == LaserState::Kind::beam || !state_->setup.cull) return false;
    if (!is_off_field(laser, state_->setup.field)) return laser.absence = 0, false;
    if (++laser.absence >= max_frames_off_field || !laser.head.alive()) return true;
    return laser.absence % return_check_period == 1 &&
           !state_->pool(PoolKind::actors).may_return(laser.head.ref().hint, laser.width);
}

Touches LaserStore::step(const StepContext& context) {
    touches_ = {};
    if (lasers_.empty()) return touches_;
    const std::span<const Sweep> walls = state_->targets.laser_walls();
    std::size_t nodes = 0;
    for (LaserState& laser : lasers_) {
        const double clearance = laser.opacity > 0 ? step(laser, context, walls) : no_contact;
        touches_.hits += clearance < 0 ? 1 : 0;
        if (context.graze > 0 && clearance < context.graze && !std::exchange(laser.grazed, true)) ++touches_.grazes;
        if (laser.stopped && laser.head.alive()) state_->pool(PoolKind::actors).kill(laser.head.ref().hint);
        if (is_over(laser)) end(laser);
        nodes += laser.nodes.size();
        if (nodes > limits::laser_nodes) refuse_runaway(laser.site, limits::laser_nodes, "nodes in all lasers");
    }
    drop_ended();
    return touches_;
}

void LaserStore::after_tasks() {
    drop_ended();
    if (lasers_.empty()) return;
    PoolStore& actors = state_->pool(PoolKind::actors);
    const std::span<const Sweep> walls = state_->targets.laser_walls();
    for (LaserState& laser : lasers_) {
        if (laser.kind == LaserState::Kind::beam && !walls.empty()) cut_beam(laser, walls);
        if (laser.head.alive() && std::exchange(actors.cold(laser.head.ref().hint).recolored, false))
            laser.color = actors[laser.head.ref().hint].look.color;
    }
}

void LaserStore::drop_ended() {
    if (std::exchange(any_ended_, false))
        std::erase_if(lasers_, [](const LaserState& laser) { return laser.opacity == 0; });
}

}  // namespace argand
