// What a body will do, worked out on a copy of its row: its next step, and whether it can come back to the field.

#include <algorithm>

#include "argand/bullets/pool_store.hpp"

namespace argand {

// The kernel of a steered law runs on a copy of the row.
Motion PoolStore::steered(const Motion& motion, const Anchors* anchors) const {
    if (!is_steered(motion.law)) return {motion.pos, motion.vel};
    Block& block = rows_.scratch_block(motion);
    shared_->kernels[motion.law].steer(block, anchors);
    return {block.state(0).get(Block::pos), block.state(0).get(Block::vel)};
}

// Takes one step as the frame's pass would, and gives that step.
cmplx PoolStore::take_step(Motion& motion) const {
    Block& block = rows_.scratch_block(motion);
    const Cells state = block.state(0);
    const auto steer = [&] { shared_->kernels[motion.law].steer(block, &shared_->anchors); };
    if (is_steered(motion.law)) steer();
    const cmplx step = state.get(Block::vel);
    state.set(Block::pos, state.get(Block::pos) + step);
    if (!is_steered(motion.law)) steer();
    motion = block.read(0);
    return step;
}

// A body's own motion once a step has taken it to the goal of its Pause. Unless it is halted, its law has had that
// frame.
Motion PoolStore::after_move_to(const ColdState& cold) const {
    const Pause& pause = *pause_of(&cold);
    const cmplx goal = pause.goal.value_or(0);
    Motion motion = pause.motion;
    const bool would_land = motion.law == Law::arrive && motion.terms[term::frames_left] <= 1;
    if (!pause.halts() && !would_land && motion.law != Law::linear && !shared_->anchors[cold.follows].lost) {
        if (!is_steered(motion.law)) motion.pos = goal - motion.vel;
        take_step(motion);
    }
    motion.jump_to(goal);
    return motion;
}

Leg PoolStore::next_step(Slot slot) const {
    const Motion next = steered(rows_.read(records_[slot].row), &shared_->anchors);
    return {next.pos, next.pos + next.vel, next.vel};
}

SplitStep PoolStore::next_legs(Slot slot) const {
    const Record& record = records_[slot];
    const ColdState* const cold = cold_if_any(record);
    if (cold == nullptr || cold->edges.count == 0) return SplitStep(next_step(slot));
    Motion motion = rows_.read(record.row);
    Edges edges = cold->edges;
    cmplx heading;
    const cmplx step = take_step(motion);
    if (const Pause* const pause = pause_of(cold); pause != nullptr && pause->goal) motion = after_move_to(*cold);
    return argand::meet_edges({motion, edges, heading}, step,
                              {shared_->field, rows_.block(record.row).bucket.margin()});
}

bool PoolStore::may_return(Slot slot, double margin) const { return may_return(records_[slot], motion(slot), margin); }

bool PoolStore::may_return(const Record& record, const Motion& motion, double margin) const {
    if (record.steered != 0) return true;
    const ColdState* const cold = cold_if_any(record);
    if (cold == nullptr) return argand::may_return(motion, {shared_->field, margin});
    if ((kind_ == PoolKind::actors && cold->tasks != nullptr) || shared_->anchors[cold->anchor].holders > 0)
        return true;
    if (cold->program != Record::none) {
        const StepProgram::Line& line = shared_->programs[cold->program].lines[cold->line];
        if (line.steers || may_grow_into_view(record, motion, line)) return true;
    }
    return argand::may_return(motion, cold->edges, {shared_->field, margin});
}

// Whether a step to come may give it a sprite that reaches the field. It cannot before the present step is over.
bool PoolStore::may_grow_into_view(const Record& record, Motion motion, const StepProgram::Line& line) const {
    constexpr int farthest_look = 32;
    if (line.sprite_reach == 0 && line.scale == 0) return false;
    const ColdState& cold = *cold_if_any(record);
    const TypeEntry& own = type(record);
    const double reach = std::max(line.sprite_reach, line.scale > 0 ? own.sprite_reach * own.type->scale : 0);
    const double last_scale =
        std::max(line.scale, record.growing != 0 ? double{records_.tweens(slot_of(record)).scale.to} : 0);
    const double margin = std::max(reach * scale(record) / own.type->scale, reach * last_scale);
    if (is_free(motion.law) && cold.edges.count == 0 && cold.pause == Record::none)
        for (int left = std::min(cold.step_due - shared_->frame, farthest_look); left > 0; --left) take_step(motion);
    return within_field(shared_->field, motion.pos, margin) ||
           argand::may_return(motion, cold.edges, {shared_->field, margin});
}

}  // namespace argand
