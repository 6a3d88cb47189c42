// Changing how a body moves, and keeping its row in the right bucket.

#include <algorithm>

#include "argand/bullets/attendant.hpp"
#include "argand/bullets/timing.hpp"

namespace argand {
namespace {

Zone zone_of(const Extra* extra, std::uint32_t flags) {
    if (extra != nullptr && extra->edges.count > 0) return Zone::walled;
    if (extra != nullptr && extra->left_at != never) return Zone::outside;
    return (flags & tag::keep) != 0 ? Zone::free : Zone::inside;
}

}  // namespace

Motion Pool::motion(Slot slot) const {
    const Pause* const pause = pause_if_any(records_[slot]);
    return pause != nullptr ? pause->motion : rows_.read(records_[slot].row);
}

void Pool::set_motion(const Seat& seat, const Motion& motion) {
    Seat own = seat;
    if (motion.vel == 0 && (own.extra != nullptr || vel(own.record) != 0)) {
        const cmplx was = heading(own.record);
        (own.extra = &extra(own.slot))->heading = was;
    }
    Pause* const pause = pause_of(own.extra);
    if (pause == nullptr) return place(own, motion);
    pause->motion = motion;
    place(own, Motion(motion.pos, 0));
}

int Pool::due(const Extra& extra, const Motion& motion) const {
    const int frame = commons_->frame;
    int due = extra.pause != Record::none ? commons_->pauses[extra.pause].unborn_until
                                          : std::min(extra.expires, extra.step_due);
    if (extra.left_at != never) {
        // In the walled zone, the kernel does not report a body that has come back.
        const int wait =
            extra.edges.count > 0 ? 1 : absence_check_period - (frame - extra.left_at) % absence_check_period;
        due = std::min(due, frame + wait);
    }
    if (motion.law == Law::arrive)
        due = std::min(due, later(frame, static_cast<int>(std::ceil(motion.terms[term::frames_left]))));
    return due;
}

// Writes a body's row, in the bucket that it now belongs to.
void Pool::place(const Seat& seat, const Motion& motion) {
    Block& block = seat.block;
    const std::uint32_t flags = block.tags[seat.row];
    const Bucket bucket{motion.law, seat.bulk.size, zone_of(seat.extra, flags)};
    const int next = seat.extra != nullptr ? due(*seat.extra, motion) : block.due[seat.row];
    if (bucket == block.bucket) {
        block.write(seat.row, motion);
        block.set_due(seat.row, next);
        block.reach = std::max(block.reach, seat.bulk.reach);
    } else {
        rows_.remove(block, seat.row);
        seat.record.row = rows_.insert(bucket, motion, flags, next, seat.bulk.reach);
    }
}

// Whoever is given this motion must `follow` it.
[[gnu::noinline]] Motion Pool::special_motion(const Move& move, cmplx pos, Site site) {
    check(move, pos, site);
    const bool guided = move.special.kind != Move::Special::Kind::path;
    has_paths_ = has_paths_ || !guided;
    Anchors& anchors = commons_->anchors;
    const Anchors::Index anchor = guided ? anchors.acquire(move.special.guide.anchor, *commons_, site) : Anchors::point;
    Motion motion = guided ? guided_motion(move, pos, anchors[anchor].to, anchor, commons_->turns, site)
                           : path_motion(move.special.path, pos);
    motion.vel = steered(motion, nullptr).vel;
    if (!is_finite(motion.vel)) check(move_linear(motion.vel), pos, site);
    return motion;
}

void Pool::follow(Slot slot, const Motion& motion) {
    const auto anchor =
        has_anchor(motion.law) ? static_cast<Anchors::Index>(motion.terms[term::anchor]) : Anchors::point;
    commons_->anchors.follow(extra(slot), anchor, *commons_);
}

// Whether a new free motion changes nothing but the body's row.
inline bool Pool::stays_in_block(const Record& record, Law law, cmplx vel) const {
    return rows_.block(record.row).bucket.law == law && vel != 0 && pause_if_any(record) == nullptr;
}

void Pool::set_move(Slot slot, const Move& move, Site site) {
    if (move.special.kind > Move::Special::Kind::unset) {
        const Motion motion = special_motion(move, pos(slot), site);
        follow(slot, motion);
        return set_motion(seat(slot), motion);
    }
    const Record& record = records_[slot];
    Block& block = rows_.block(record.row);
    Motion motion = free_motion(move, block.state(record.row % block_rows).get(Block::pos), site);
    if (stays_in_block(record, motion.law, motion.vel)) return block.write(record.row % block_rows, motion);
    let_go(extra_if_any(record), motion);
    set_motion(seat(slot), motion);
}

void Pool::set_steps(Slot slot, const Steps& steps, Site site) { Attendant(*this, slot).set_steps(steps, site); }

void Pool::set_straight(Slot slot, cmplx vel, Site site) {
    const Record& record = records_[slot];
    if (!is_finite(vel) || !stays_in_block(record, Law::linear, vel)) return set_move(slot, move_linear(vel), site);
    rows_.state(record.row).set(Block::vel, vel + cmplx());
}

// Ends any following; a motion that is not free becomes straight.
void Pool::let_go(Extra* extra, Motion& motion) const {
    if (extra != nullptr) commons_->anchors.follow(*extra, Anchors::point, *commons_);
    if (!is_free(motion.law)) motion.go_straight(motion.vel + cmplx());
}

void Pool::detach(Slot slot) {
    const Seat own = seat(slot);
    Motion freed = motion(own);
    let_go(own.extra, freed);
    if (freed.law == Law::linear) set_motion(own, freed);
}

void Pool::let_go_of_lost_anchors() {
    std::vector<Slot>& orphans = found_.due;
    for (const Block* block : rows_.in_use())
        for (std::uint32_t row = 0; has_anchor(block->bucket.law) && row < block->count; ++row)
            if (commons_->anchors[static_cast<Anchors::Index>(block->terms(row)[term::anchor])].lost)
                orphans.push_back(block->tags[row] & tag::slot);
    for (const Slot slot : orphans) {
        const Seat own = seat(slot);
        Motion freed = motion(own);
        orphan(own.extra, freed);
        // The frame has begun, but no step is taken yet: an arrival keeps the frame on which it was due.
        freed.law == Law::arrive ? own.block.write(own.row, freed) : set_motion(own, freed);
    }
    orphans.clear();
}

// An arrival goes on to the last place of its target. Every other follower flies straight on.
void Pool::orphan(Extra* extra, Motion& motion) const {
    Motion kept = motion;
    let_go(extra, motion);
    if (kept.law != Law::arrive) return;
    kept.terms[term::anchor] = Anchors::point;
    motion = kept;
}

void Pool::set_pos(Slot slot, cmplx pos, Site site) {
    check({}, pos, site);
    Motion own = motion(slot);
    const cmplx jump = pos - own.pos;
    if (own.law == Law::path) own.set(term::origin, own.get(term::origin) + jump);
    if (rides(own.law)) own.set(term::offset, own.get(term::offset) + jump);
    own.pos = pos;
    set_motion(seat(slot), own);
}

Pause& Pool::pause(Slot slot) {
    if (Pause* const pause = pause_if_any(records_[slot])) return *pause;
    const Motion own = motion(slot);
    const std::uint32_t index = extra(slot).pause = commons_->pauses.acquire();
    return commons_->pauses[index] = {.motion = own, .since = commons_->frame};
}

void Pool::freeze(Slot slot) {
    pause(slot).frozen = true;
    reseat(seat(slot));
}

void Pool::thaw(Slot slot) {
    Pause* const pause = pause_if_any(records_[slot]);
    if (pause == nullptr) return;
    pause->frozen = false;
    Attendant(*this, slot).resume_if_free();
}

}  // namespace argand
