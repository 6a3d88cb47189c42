// A body's alpha and scale, and how they change with time.

#include <algorithm>

#include "argand/bullets/pool_store.hpp"

namespace argand {

Tweens& PoolStore::tweens(Slot slot) {
    if (has_tweens(records_[slot])) return records_.tweens(slot);
    const Pause* const pause = pause_if_any(records_[slot]);
    return records_.make_tweens(slot) = {.halted_at = pause != nullptr && pause->halts() ? pause->since : never};
}

void PoolStore::set_alpha(Slot slot, double alpha, Site site) {
    check_alpha(alpha, site);
    fade(slot, alpha, 0);
}

void PoolStore::fade(Slot slot, double alpha, int duration) {
    has_restyled_ = true;
    std::uint8_t& flags = records_[slot].look.flags;
    if (alpha == 1 && duration == 0) return void(flags &= static_cast<std::uint8_t>(~Look::faded));
    const double first = (flags & Look::faded) != 0 ? faded_alpha(slot) : 1;
    Tweens& own = tweens(slot);
    own.alpha = {first, alpha, own.own_frame(shared_->frame), duration};
    flags |= Look::faded;
}

void PoolStore::set_scale(Slot slot, double scale, Site site) {
    BodyAccess own = access(slot);
    grow(own, scale, 0, site);
    update_bucket(own);
}

// Its row allows for the larger end all the way, so that nothing need be done on the frames between.
void PoolStore::grow(BodyAccess& access, double scale, int duration, Site site) {
    has_restyled_ = true;
    Record& record = access.record;
    const TypeEntry& entry = type(record);
    const float first = this->scale(record), last = static_cast<float>(entry.type->scale * scale);
    access.extent = entry.extent_at(duration > 0 ? std::max(first, last) : last, site);
    record.look.scale = duration > 0 ? first : last;
    if (duration > 0) {
        Tweens& own = tweens(access.slot);
        own.scale = {static_cast<float>(first / entry.type->scale), static_cast<float>(scale),
                     own.own_frame(shared_->frame), duration};
        has_growing_ = true;
    }
    record.growing = duration > 0;
}

void PoolStore::update_look(Slot slot, Record& record) const {
    record.look.scale = grown_scale(record, slot);
    const Tweens& own = records_.tweens(slot);
    if (own.scale.is_over(own.own_frame(shared_->frame))) record.growing = 0;
}

[[gnu::flatten]] void PoolStore::update_looks() const {
    if (std::exchange(looks_updated_, shared_->frame) == shared_->frame) return;
    bool any = false;
    records_.for_each([&](Slot slot, Record& record) {
        if (record.growing != 0) update_look(slot, record), any = true;
    });
    has_growing_ = any;
}

const Record& PoolStore::shown(Slot slot) const {
    if (records_[slot].growing != 0) update_look(slot, records_[slot]);
    return records_[slot];
}

}  // namespace argand
