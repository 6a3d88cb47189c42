// Changing how a body moves, and keeping its row in the right bucket.

#include <algorithm>

#include "argand/bullets/body_update.hpp"
#include "argand/bullets/timing.hpp"

namespace argand {
namespace {

Zone zone_of(const ColdState* cold, std::uint32_t flags) {
    if (cold != nullptr && cold->edges.count > 0) return Zone::walled;
    if (cold != nullptr && cold->left_at != never) return Zone::outside;
    return (flags & tag::keep) != 0 ? Zone::free : Zone::inside;
}

}  // namespace

Motion PoolStore::motion(Slot slot) const {
    const Pause* const pause = pause_if_any(records_[slot]);
    return pause != nullptr ? pause->motion : rows_.read(records_[slot].row);
}

// Once what it follows has died, the move is the one that it will be left with.
Move PoolStore::move(Slot slot) const {
    const Motion own = motion(slot);
    if (!has_anchor(own.law)) return move_of(own, 0.0);
    const auto index = static_cast<Anchors::Index>(own.terms[term::anchor]);
    if (index == Anchors::player) return move_of(own, {Anchor::Kind::player, {}});
    Ref body = shared_->anchors[index].body;
    if (index != Anchors::point && shared_->pool(body.pool_kind).find(body))
        return move_of(own, {Anchor::Kind::body, body});
    return index == Anchors::point || own.law == Law::arrive ? move_of(own, own.get(term::goal)) : move_linear(own.vel);
}

void PoolStore::set_motion(const BodyAccess& access, const Motion& motion) {
    BodyAccess own = access;
    if (motion.vel == 0 && (own.cold != nullptr || vel(own.record) != 0)) {
        const cmplx was = heading(own.record);
        (own.cold = &cold(own.slot))->heading = was;
    }
    Pause* const pause = pause_of(own.cold);
    if (pause == nullptr) return place(own, motion);
    pause->motion = motion;
    if (pause->halts() && has_tweens(own.record)) tweens(own.slot).halted_at = pause->since;
    place(own, Motion(motion.pos, pause->goal ? *pause->goal - motion.pos : 0));
}

int PoolStore::due(const ColdState& cold, const Motion& motion) const {
    const int frame = shared_->frame;
    const Pause* const pause = pause_of(&cold);
    if (pause != nullptr && (pause->goal || pause->stopped_at != never)) return pause->goal ? frame : never;
    int due = pause != nullptr ? pause->unborn_until : std::min(cold.expires, cold.step_due);
    if (cold.left_at != never) {
        // In the walled zone, the kernel does not report a body that has come back.
        const int wait = cold.edges.count > 0 ? 1 : return_check_period - (frame - cold.left_at) % return_check_period;
        due = std::min(due, frame + wait);
    }
    if (motion.law == Law::arrive)
        due = std::min(due, later(frame, static_cast<int>(std::ceil(motion.terms[term::frames_left]))));
    return due;
}

// Writes a body's row, in the bucket that it now belongs to.
void PoolStore::place(const BodyAccess& access, const Motion& motion) {
    ++edits_;
    Block& block = access.block;
    const std::uint32_t flags = block.tags[access.row];
    const Bucket bucket{motion.law, access.extent.size, zone_of(access.cold, flags)};
    const int next = access.cold != nullptr ? due(*access.cold, motion) : block.due[access.row];
    if (bucket == block.bucket) {
        block.write(access.row, motion);
        block.set_due(access.row, next);
        block.reach = std::max(block.reach, access.extent.reach);
    } else {
        rows_.remove(block, access.row);
        access.record.row = rows_.insert(bucket, motion, flags, next, access.extent.reach);
    }
}

// Whoever is given this motion must `follow` it.
[[gnu::noinline]] Motion PoolStore::special_motion(const Move& move, cmplx pos, Site site) {
    check(move, pos, site);
    const bool guided = move.special.kind != Move::Special::Kind::path;
    has_paths_ = has_paths_ || move.special.has_path();
    Anchors& anchors = shared_->anchors;
    const Anchors::Index anchor =
        guided ? anchors.acquire(move.special.guidance().anchor, *shared_, site) : Anchors::point;
    Motion motion = guided ? guided_motion(move, pos, anchors[anchor].to, anchor, shared_->turns, site)
                           : path_motion(move.special.path, pos);
    motion.vel = steered(motion, nullptr).vel;
    if (!is_finite(motion.vel)) check(move_linear(motion.vel), pos, site);
    return motion;
}

void PoolStore::follow(Slot slot, const Motion& motion) {
    const auto anchor =
        has_anchor(motion.law) ? static_cast<Anchors::Index>(motion.terms[term::anchor]) : Anchors::point;
    shared_->anchors.follow(cold(slot), anchor, *shared_);
}

// Whether a new free motion changes nothing but the body's row.
inline bool PoolStore::stays_in_block(const Record& record, Law law, cmplx vel) const {
    return rows_.block(record.row).bucket.law == law && vel != 0 && pause_if_any(record) == nullptr;
}

void PoolStore::set_move(Slot slot, const Move& move, Site site) {
    ++edits_;
    if (move.special.kind > Move::Special::Kind::unset) {
        const Motion motion = special_motion(move, pos(slot), site);
        follow(slot, motion);
        return set_motion(access(slot), motion);
    }
    const Record& record = records_[slot];
    Block& block = rows_.block(record.row);
    Motion motion = free_motion(move, block.state(record.row % block_rows).get(Block::pos), site);
    if (stays_in_block(record, motion.law, motion.vel)) return block.write(record.row % block_rows, motion);
    stop_following(cold_if_any(record), motion);
    set_motion(access(slot), motion);
}

void PoolStore::set_steps(Slot slot, const Steps& steps, Site site) { BodyUpdate(*this, slot).set_steps(steps, site); }

void PoolStore::set_straight(Slot slot, cmplx vel, Site site) {
    const Record& record = records_[slot];
    if (!is_finite(vel) || !stays_in_block(record, Law::linear, vel)) return set_move(slot, move_linear(vel), site);
    ++edits_;
    rows_.state(record.row).set(Block::vel, vel + cmplx());
}

void PoolStore::set_speed(Slot slot, double speed, Site site) {
    if (!(speed >= 0 && std::isfinite(speed))) refuse(site, "a speed", "finite, and 0 or more", speed);
    const BodyAccess own = access(slot);
    Motion next = motion(own);
    if (next.law != Law::homing) stop_following(own.cold, next);
    next.vel = speed * heading(own.record, next.vel) + cmplx();
    set_motion(own, next);
}

void PoolStore::set_dir(Slot slot, cmplx dir, Site site) {
    if (dir == 0 || !is_finite(dir)) refuse(site, "the length of a direction", "finite and more than 0", length(dir));
    BodyUpdate(*this, slot).set_dir(dir);
}

// Ends any following; a motion that is not free becomes straight.
void PoolStore::stop_following(ColdState* cold, Motion& motion) const {
    if (cold != nullptr) shared_->anchors.follow(*cold, Anchors::point, *shared_);
    if (!is_free(motion.law)) motion.go_straight(motion.vel + cmplx());
}

void PoolStore::detach(Slot slot) {
    const BodyAccess own = access(slot);
    Motion freed = motion(own);
    stop_following(own.cold, freed);
    if (freed.law == Law::linear) set_motion(own, freed);
}

void PoolStore::drop_lost_anchors() {
    std::vector<Slot>& orphans = results_.due;
    for (const Block* block : rows_.in_use())
        for (std::uint32_t row = 0; has_anchor(block->bucket.law) && row < block->count; ++row)
            if (shared_->anchors[static_cast<Anchors::Index>(block->terms(row)[term::anchor])].lost)
                orphans.push_back(block->tags[row] & tag::slot);
    for (const Slot slot : orphans) {
        const BodyAccess own = access(slot);
        Motion freed = motion(own);
        orphan(own.cold, freed);
        // The frame has begun, but no step is taken yet: an arrival keeps the frame on which it was due.
        freed.law == Law::arrive ? own.block.write(own.row, freed) : set_motion(own, freed);
    }
    orphans.clear();
}

// An arrival goes on to the last place of its target. Every other follower flies straight on.
void PoolStore::orphan(ColdState* cold, Motion& motion) const {
    Motion kept = motion;
    stop_following(cold, motion);
    if (kept.law != Law::arrive) return;
    kept.terms[term::anchor] = Anchors::point;
    motion = kept;
}

void PoolStore::set_pos(Slot slot, cmplx pos, Site site) {
    check({}, pos, site);
    Motion own = motion(slot);
    own.jump_to(pos);
    set_motion(access(slot), own);
}

}  // namespace argand
