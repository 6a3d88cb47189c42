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

// A body's scale is a float, so the last digits of one that `Body::set_scale` gave the laser are kept.
[[gnu::noinline]] void LaserStore::take_look(LaserState& laser, const Record& head) const {
    const PoolStore& actors = state_->pool(PoolKind::actors);
    laser.alpha = actors.alpha(head);
    laser.set_phase(state_->frame());
    const double scale = actors.scale(head), unit = actors.type(head).type->scale;
    if (std::abs(scale - laser.scale * unit) > 1e-5 * scale) set_scale(laser, scale / unit, laser.site);
}

inline void LaserStore::take_from(const Record& head, LaserState& laser) const {
    laser.clearable = head.clearable != 0;
    const bool is_tweened = (head.look.flags & Look::faded) != 0 || head.growing != 0;
    if (is_tweened || laser.alpha != 1 || head.look.scale != laser.scale) take_look(laser, head);
}

// Here and below, the pool is asked and not the handle, because that is inlined.
void LaserStore::take_from_head(LaserState& laser) const {
    const PoolStore& actors = state_->pool(PoolKind::actors);
    if (Ref head = laser.head.ref(); actors.find(head)) take_from(actors[head.hint], laser);
}

void LaserStore::note_freezing(LaserState& laser, bool root_is_frozen) const {
    laser.still = laser.held || state_->time_stop.is_on();
    laser.frozen = laser.still || root_is_frozen;
}

void LaserStore::before_motion() {
    const PoolStore& actors = state_->pool(PoolKind::actors);
    for (LaserState& laser : lasers_) {
        Ref head = laser.head.ref();
        const bool is_led = actors.find(head);
        if (is_led) laser.head_from = actors.next_step(head.hint).from;
        note_freezing(laser, is_led && laser.stands() && actors.is_frozen(actors[head.hint]));
        grow_older(laser);
    }
}

[[gnu::always_inline]] inline double LaserStore::step(LaserState& laser, const StepContext& context,
                                                      std::span<const Sweep> walls) {
    const int frame = state_->frame();
    if (frame >= laser.fade_from) laser.opacity = 1 - (frame - laser.fade_from + 1.0) / (laser.fade + 1.0);
    if (state_->pool(PoolKind::actors).has_restyled()) take_from_head(laser);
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

inline void LaserStore::show_head(LaserState& laser) {
    PoolStore& actors = state_->pool(PoolKind::actors);
    Ref ref = laser.head.ref();
    if (!actors.find(ref)) return note_freezing(laser, false);
    const Record& head = actors[ref.hint];
    if (std::exchange(actors.cold(ref.hint).recolored, false)) laser.color = head.look.color;
    if (laser.held && !actors.is_frozen(head)) actors.freeze(ref.hint);
    note_freezing(laser, laser.stands() && actors.is_frozen(head));
    take_from(head, laser);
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
