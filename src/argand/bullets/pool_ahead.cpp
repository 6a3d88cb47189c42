// What a body will do, worked out on a copy of its row: its next step, and whether it can come back to the field.

#include <algorithm>

#include "argand/bullets/pool.hpp"

namespace argand {

// The kernel of a steered law runs on a copy of the row.
Motion Pool::steered(const Motion& motion, const Anchors* anchors) const {
    if (!is_steered(motion.law)) return {motion.pos, motion.vel};
    Block& block = rows_.holding(motion);
    commons_->kernels[motion.law].steer(block, anchors);
    return {block.state(0).get(Block::pos), block.state(0).get(Block::vel)};
}

// Takes one step as the frame's pass would, and gives that step.
cmplx Pool::take_step(Motion& motion) const {
    Block& block = rows_.holding(motion);
    const Cells state = block.state(0);
    const auto steer = [&] { commons_->kernels[motion.law].steer(block, &commons_->anchors); };
    if (is_steered(motion.law)) steer();
    const cmplx step = state.get(Block::vel);
    state.set(Block::pos, state.get(Block::pos) + step);
    if (!is_steered(motion.law)) steer();
    motion = block.read(0);
    return step;
}

Leg Pool::next_step(Slot slot) const {
    const Motion next = steered(rows_.read(records_[slot].row), &commons_->anchors);
    return {next.pos, next.pos + next.vel, next.vel};
}

SplitStep Pool::next_legs(Slot slot) const {
    const Record& record = records_[slot];
    const Extra* const extra = extra_if_any(record);
    if (extra == nullptr || extra->edges.count == 0) return SplitStep(next_step(slot));
    Motion motion = rows_.read(record.row);
    Edges edges = extra->edges;
    cmplx heading;
    const cmplx step = take_step(motion);
    return argand::meet_edges({motion, edges, heading}, step, rows_.block(record.row).bucket.margin());
}

bool Pool::may_return(Slot slot, double margin) const { return may_return(records_[slot], motion(slot), margin); }

bool Pool::may_return(const Record& record, const Motion& motion, double margin) const {
    if (record.steered != 0) return true;
    const Extra* const extra = extra_if_any(record);
    if (extra == nullptr) return argand::may_return(motion, margin);
    if ((realm_ == Realm::actors && extra->tasks != nullptr) || commons_->anchors[extra->anchor].holders > 0)
        return true;
    if (extra->script != Record::none) {
        const Script::Line& line = commons_->scripts[extra->script].lines[extra->line];
        if (line.steers || may_grow_into_view(record, motion, line.sprite_reach)) return true;
    }
    return argand::may_return(motion, extra->edges, margin);
}

// Whether a step to come may give it a sprite that reaches the field. It cannot before the present step is over.
bool Pool::may_grow_into_view(const Record& record, Motion motion, double sprite_reach) const {
    constexpr int farthest_look = 32;
    if (sprite_reach == 0) return false;
    const Extra& extra = *extra_if_any(record);
    const double margin = sprite_reach * record.look.scale / type(record).type->scale;
    if (is_free(motion.law) && extra.edges.count == 0 && extra.pause == Record::none)
        for (int left = std::min(extra.step_due - commons_->frame, farthest_look); left > 0; --left) take_step(motion);
    return on_field(motion.pos, margin) || argand::may_return(motion, extra.edges, margin);
}

}  // namespace argand
