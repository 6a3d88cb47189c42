// Setting a body's motion aside: while it is frozen, while time is stopped, and for the one step of a `move_to`.

#include <algorithm>

#include "argand/bullets/body_update.hpp"
#include "argand/bullets/timing.hpp"

namespace argand {

Pause& PoolStore::pause(Slot slot) {
    if (Pause* const pause = pause_if_any(records_[slot])) return *pause;
    const Motion own = motion(slot);
    const std::uint32_t index = cold(slot).pause = shared_->pauses.acquire();
    return shared_->pauses[index] = {.since = shared_->frame, .motion = own};
}

void PoolStore::freeze(Slot slot) {
    pause(slot).frozen = true;
    update_bucket(access(slot));
}

void PoolStore::thaw(Slot slot) {
    Pause* const pause = pause_if_any(records_[slot]);
    if (pause == nullptr || !pause->frozen) return;
    pause->frozen = false;
    BodyUpdate(*this, slot).resume_if_free();
}

void PoolStore::stop_time(Slot slot, int last_frame) {
    const Record& record = records_[slot];
    Pause& own = pause(slot);
    own.since = std::min(own.since, own.stopped_at = last_frame);
    if (pose_of(record).spin != 0) pose_override(slot).stopped_at = last_frame;
    update_bucket(access(slot));
}

void PoolStore::resume_time(Slot slot) {
    ColdState& own = cold(slot);
    Pause& pause = *pause_of(&own);
    const int lost = shared_->frame - std::exchange(pause.stopped_at, never);
    pause.unborn_until = later(pause.unborn_until, lost);
    own.left_at = later(own.left_at, lost);
    if (pose_of(records_[slot]).stopped_at != never) {
        PoseOverride& pose = pose_override(slot);
        pose.lag += lost, pose.stopped_at = never;
    }
    BodyUpdate(*this, slot).resume_if_free();
}

void PoolStore::move_to(Slot slot, cmplx pos, Site site) {
    if (!is_finite(pos)) refuse(site, "the place to move to", "finite", pos.real() + pos.imag());
    pause(slot).goal = pos;
    records_[slot].steered = 1;  // What carries it off the field may well carry it back.
    update_bucket(access(slot));
}

}  // namespace argand
