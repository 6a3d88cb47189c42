// A body's alpha and scale, and how they change with time.

#include <algorithm>

#include "argand/bullets/pool_store.hpp"

namespace argand {

Attributes& PoolStore::attributes(ColdState& cold) {
    if (cold.attributes == Record::none) shared_->attributes[cold.attributes = shared_->attributes.acquire()] = {};
    return shared_->attributes[cold.attributes];
}

void PoolStore::set_alpha(Slot slot, double alpha, Site site) {
    check_alpha(alpha, site);
    if (alpha != 1 || (records_[slot].look.flags & Look::faded) != 0) fade(records_[slot], cold(slot), alpha, 0);
}

void PoolStore::fade(Record& record, ColdState& cold, double alpha, int duration) {
    attributes(cold).alpha = {this->alpha(record), alpha, own_frame(cold), duration};
    record.look.flags |= Look::faded;
    if (duration == 0) update_look(record);
}

void PoolStore::set_scale(Slot slot, double scale, Site site) {
    BodyAccess own = access(slot);
    grow(own, scale, 0, site);
    update_bucket(own);
}

// Its row allows for the larger end all the way, so that nothing need be done on the frames between.
void PoolStore::grow(BodyAccess& access, double scale, int duration, Site site) {
    Record& record = access.record;
    const TypeEntry& own = type(record);
    const float first = this->scale(record), last = static_cast<float>(own.type->scale * scale);
    access.extent = own.extent_at(last, site);
    record.growing = duration > 0;
    record.look.scale = duration > 0 ? first : last;
    if (duration == 0) return;
    if (first > last) access.extent = own.extent_at(first, site);
    attributes(*access.cold).scale = {static_cast<float>(first / own.type->scale), static_cast<float>(scale),
                                      own_frame(*access.cold), duration};
    has_growing_ = true;
}

float PoolStore::grown_scale(const Record& record) const {
    const ColdState& cold = *cold_if_any(record);
    return static_cast<float>(type(record).type->scale *
                              shared_->attributes[cold.attributes].scale.at(own_frame(cold)));
}

void PoolStore::update_look(Record& record) const {
    const ColdState& cold = *cold_if_any(record);
    const Attributes& own = shared_->attributes[cold.attributes];
    const int frame = own_frame(cold);
    if (own.alpha.to == 1 && own.alpha.is_over(frame)) record.look.flags &= static_cast<std::uint8_t>(~Look::faded);
    if (record.growing == 0) return;
    record.look.scale = grown_scale(record);
    if (own.scale.is_over(frame)) record.growing = 0;
}

[[gnu::flatten]] void PoolStore::update_looks() const {
    if (std::exchange(looks_updated_, shared_->frame) == shared_->frame) return;
    bool any = false;
    records_.for_each([&](Slot /*slot*/, Record& record) {
        if (record.growing != 0) update_look(record), any = true;
    });
    has_growing_ = any;
}

const Record& PoolStore::shown(Slot slot) const {
    if (records_[slot].growing != 0) update_look(records_[slot]);
    return records_[slot];
}

}  // namespace argand
