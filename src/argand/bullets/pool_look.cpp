// A body's type and facing, and whether it can hit.

#include <algorithm>

#include "argand/bullets/pool_store.hpp"

namespace argand {

cmplx PoolStore::heading(const Record& record) const {
    const Pause* const pause = pause_if_any(record);
    const cmplx step = vel(record);
    return heading(record, pause != nullptr && step == 0 ? pause->motion.vel : step);
}

cmplx PoolStore::heading(const Record& record, cmplx vel) const {
    if (vel != 0) return cnormalize(vel);
    const ColdState* const cold = cold_if_any(record);
    return cold != nullptr ? cold->heading : I;
}

cmplx PoolStore::any_facing(const Record& record, cmplx step, double lead) const {
    const PoseOverride pose = pose_of(record);
    const auto own_way = [&] { return step != 0 ? cnormalize(step) : heading(record); };
    const cmplx base = pose.facing != 0 ? pose.facing : (type(record).type->upright ? 1 : own_way());
    if (pose.spin == 0) return base;
    const int start = record.look.birth + pose.lag;
    return base *
           cdir(pose.spin * (pose.stopped_at == never ? shared_->frame - start + lead : pose.stopped_at - start));
}

Sweep PoolStore::spinning_sweep(const Record& record, const Leg& leg) const {
    const PoseOverride pose = pose_of(record);
    return {hitbox(record),
            {leg.from, facing(record, leg.vel, leg.start - 1.0)},
            {leg.to, facing(record, leg.vel, leg.end - 1.0)},
            pose.stopped_at != never ? 0 : swept_turn(pose.spin * (double{leg.end} - leg.start)),
            leg.start,
            leg.end};
}

PoseOverride& PoolStore::pose_override(Slot slot) {
    std::uint32_t& index = cold(slot).pose;
    if (index == Record::none)
        shared_->poses[index = shared_->poses.acquire()] = {.spin = type(records_[slot]).type->spin,
                                                            .spins_as_type = true};
    records_[slot].look.flags |= Look::posed;
    return shared_->poses[index];
}

void PoolStore::set_facing(Slot slot, cmplx dir, Site site) {
    if (dir == 0 || !is_finite(dir)) refuse(site, "the length of a facing", "finite and more than 0", length(dir));
    pose_override(slot) = {cnormalize(dir), 0};
}

void PoolStore::restyle(BodyAccess& access, const TypeEntry& type) {
    has_restyled_ = true;
    Record& record = access.record;
    Look& look = record.look;
    const bool harmful = is_harmful_when_seen(record);
    if (record.growing != 0) update_look(access.slot, record);
    look.scale = look.scale / static_cast<float>(this->type(record).type->scale) * static_cast<float>(type.type->scale);
    look.type = type.index;
    look.layer = static_cast<std::int16_t>(type.type->layer);
    look.flags = static_cast<std::uint8_t>((look.flags & ~Look::additive) | Look::flag_of(type.type->blend));
    const float last_scale =
        record.growing != 0 ? static_cast<float>(type.type->scale * tweens(access.slot).scale.to) : 0;
    access.extent = type.extent_at(std::max(look.scale, last_scale), site(record));
    if ((look.flags & Look::posed) != 0 && pose_of(record).spins_as_type)
        pose_override(access.slot).spin = type.type->spin;
    set_harmful(access.slot, harmful);
    access.cold = cold_if_any(record);
}

void PoolStore::set_type(Slot slot, const BulletType& type, Site site) {
    BodyAccess own = access(slot);
    restyle(own, shared_->types.find(type, site));
    update_bucket(own);
}

bool PoolStore::is_harmful_when_seen(const Record& record) const {
    if (is_seen(record)) return (rows_.tag(record.row) & tag::harmless) == 0;
    const ColdState* const cold = cold_if_any(record);
    return cold != nullptr ? cold->harmful_when_seen : starts_harmful();
}

void PoolStore::set_harmful(Slot slot, bool harmful) {
    const bool seen = is_seen(records_[slot]);
    if (!seen) cold(slot).harmful_when_seen = harmful;
    if (type(records_[slot]).blank) blank_.push_back(ref(slot));
    std::uint32_t& flags = rows_.tag(records_[slot].row);
    flags = harmful && seen ? flags & ~tag::harmless : flags | tag::harmless;
}

void PoolStore::refuse_blank_bodies() {
    for (Ref body : blank_) {
        if (kind_ == PoolKind::items || !find(body)) continue;
        const Record& record = records_[body.hint];
        if (type(record).blank && is_harmful_when_seen(record)) type(record).refuse_blank(site(record));
    }
    blank_.clear();
}

}  // namespace argand
