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
        if (line.steers || may_grow_into_view(record, motion, line.sprite_reach)) return true;
    }
    return argand::may_return(motion, cold->edges, {shared_->field, margin});
}

// Whether a step to come may give it a sprite that reaches the field. It cannot before the present step is over.
bool PoolStore::may_grow_into_view(const Record& record, Motion motion, double sprite_reach) const {
    constexpr int farthest_look = 32;
    if (sprite_reach == 0) return false;
    const ColdState& cold = *cold_if_any(record);
    const double margin = sprite_reach * record.look.scale / type(record).type->scale;
    if (is_free(motion.law) && cold.edges.count == 0 && cold.pause == Record::none)
        for (int left = std::min(cold.step_due - shared_->frame, farthest_look); left > 0; --left) take_step(motion);
    return within_field(shared_->field, motion.pos, margin) ||
           argand::may_return(motion, cold.edges, {shared_->field, margin});
}

}  // namespace argand
