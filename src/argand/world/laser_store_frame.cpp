// A frame of the lasers.

#include <algorithm>

#include "argand/bullets/timing.hpp"
#include "argand/world/laser_kinds.hpp"
#include "argand/world/world_state.hpp"

namespace argand {
namespace {

// A frozen head does not hold up a fade, and nothing holds up that of a laser which was killed.
void grow_older(LaserState& laser) {
    if (!laser.frozen) return void(++laser.age);
    if (!laser.stands() || (laser.has_begun_to_fade() && (laser.killed || !laser.still))) return;
    laser.live_from = later(laser.live_from, 1);
    laser.fade_from = later(laser.fade_from, 1);
}

}  // namespace

void LaserStore::note_freezing(LaserState& laser, bool head_is_frozen) const {
    laser.still = laser.held || state_->time_stop.is_on();
    laser.frozen = laser.still || (laser.stands() && head_is_frozen);
}

void LaserStore::before_motion() {
    const PoolStore& actors = state_->pool(PoolKind::actors);
    for (LaserState& laser : lasers_) {
        const bool is_led = laser.head.alive();
        const Slot head = laser.head.ref().hint;
        if (is_led) laser.head_from = actors.next_step(head).from;
        note_freezing(laser, is_led && actors.is_frozen(actors[head]));
        grow_older(laser);
    }
}

double LaserStore::step(LaserState& laser, const StepContext& context, std::span<const Sweep> walls) {
    const int frame = state_->frame();
    if (frame >= laser.fade_from) laser.opacity = 1 - (frame - laser.fade_from + 1.0) / (laser.fade + 1.0);
    take_from_head(laser);
    if (!laser.stands()) return step_ribbon(laser, context, walls);
    if (!laser.head.alive() || (laser.owned && !laser.owner.alive())) kill(laser);
    return laser.kind == LaserState::Kind::beam ? step_beam(laser, frame, context, walls)
                                                : step_shaped(laser, frame, context, walls);
}

void LaserStore::count_touches(LaserState& laser, const StepContext& context, std::span<const Sweep> walls) {
    const int frame = state_->frame();
    if (laser.graze_interval > 0 && frame - laser.last_graze >= laser.graze_interval) laser.grazed = false;
    const double clearance = step(laser, context, walls);
    touches_.hits += clearance < 0 ? 1 : 0;
    if (context.graze > 0 && clearance < context.graze && !std::exchange(laser.grazed, true))
        ++touches_.grazes, laser.last_graze = frame;
}

// A shape may come back at any time, so only one that would never end is culled, and late.
bool LaserStore::has_left_for_good(LaserState& laser) const {
    const bool is_shaped = laser.kind == LaserState::Kind::shaped;
    if (is_shaped ? laser.fade_from != never || !is_shape_off_field(laser, state_->setup.field)
                  : !is_off_field(laser, state_->setup.field))
        return laser.absence = 0, false;
    if (++laser.absence >= max_frames_off_field || !laser.head.alive()) return true;
    return !is_shaped && laser.absence % return_check_period == 1 &&
           !state_->pool(PoolKind::actors).may_return(laser.head.ref().hint, laser.width);
}

bool LaserStore::is_over(LaserState& laser) const {
    if (laser.opacity <= 0 || laser.nodes.empty()) return true;
    if (laser.kind == LaserState::Kind::shaped ? laser.stopped : laser.length == 0) return true;
    return laser.kind != LaserState::Kind::beam && state_->setup.cull && !laser.frozen && has_left_for_good(laser);
}

Touches LaserStore::step(const StepContext& context) {
    touches_ = {};
    node_count_ = 0;
    if (lasers_.empty()) return touches_;
    const std::span<const Sweep> walls = state_->targets.laser_walls();
    stepping_ = true;
    for (LaserState& laser : lasers_) {
        if (laser.opacity > 0) count_touches(laser, context, walls);
        if (laser.stopped && laser.head.alive()) state_->pool(PoolKind::actors).kill(laser.head.ref().hint);
        if (is_over(laser)) end(laser);
        count_nodes(laser.nodes.size(), laser.site);
    }
    stepping_ = false;
    drop_ended();
    return touches_;
}

void LaserStore::show_head(LaserState& laser) {
    if (!laser.head.alive()) return note_freezing(laser, false);
    PoolStore& actors = state_->pool(PoolKind::actors);
    const Slot head = laser.head.ref().hint;
    if (std::exchange(actors.cold(head).recolored, false)) laser.color = actors[head].look.color;
    if (laser.held && !actors.is_frozen(actors[head])) actors.freeze(head);
    note_freezing(laser, actors.is_frozen(actors[head]));
    take_from_head(laser);
}

void LaserStore::after_tasks() {
    drop_ended();
    if (lasers_.empty()) return;
    const std::span<const Sweep> walls = state_->targets.laser_walls();
    for (LaserState& laser : lasers_) {
        if (laser.kind == LaserState::Kind::beam && !walls.empty()) cut_beam(laser, walls);
        if (laser.kind == LaserState::Kind::shaped && laser.birth == state_->frame()) cut_shaped(laser, walls);
        show_head(laser);
    }
}

void LaserStore::drop_ended() {
    if (std::exchange(any_ended_, false))
        std::erase_if(lasers_, [](const LaserState& laser) { return laser.opacity == 0; });
}

}  // namespace argand
