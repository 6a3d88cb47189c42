#include "argand/world/targets.hpp"

#include <algorithm>

#include "argand/base/limits.hpp"
#include "argand/world/wait_keys.hpp"
#include "argand/world/world_state.hpp"

namespace argand {
namespace {

auto place_of(auto& entries, Ref actor) {
    return std::ranges::lower_bound(entries, actor.id, {}, [](const auto& entry) { return entry.actor.id; });
}

}  // namespace

void Targets::set_stops(Ref actor, Stops stops, Site site) {
    if (const auto place = place_of(entries_, actor); place != entries_.end() && place->actor == actor)
        return void(place->stops = stops);
    if (stops == Stops::nothing) return;
    if (entries_.size() >= limits::targets) drop_dead();
    if (entries_.size() >= limits::targets) refuse_runaway(site, limits::targets, "live targets and enemies");
    entries_.insert(place_of(entries_, actor), {actor, stops});
}

void Targets::await_impact(Ref actor) {
    auto place = place_of(entries_, actor);
    if (place == entries_.end() || place->actor != actor) place = entries_.insert(place, {actor, Stops::nothing});
    place->awaited = true;
}

Targets::HitCount Targets::hit_count(Ref actor) const {
    const auto place = place_of(entries_, actor);
    return place != entries_.end() && place->actor == actor ? place->hit_count : HitCount{};
}

void Targets::drop_dead() {
    for (Entry& entry : entries_)
        if (!state_->pool(PoolKind::actors).find(entry.actor)) entry.actor.id = Ref::nobody;
    std::erase_if(entries_, [](const Entry& entry) { return entry.actor.id == Ref::nobody; });
}

void Targets::before_motion() {
    strikes_.clear();
    legs_.clear();
    last_overlaps_.swap(overlaps_);
    overlaps_.clear();
    std::ranges::sort(last_overlaps_);
    drop_dead();
    for (Entry& entry : entries_) {
        const SplitStep legs = state_->pool(PoolKind::actors).next_legs(entry.actor.hint);
        entry.first_leg = legs_.size(), entry.leg_count = legs.size();
        legs_.insert(legs_.end(), legs.all().begin(), legs.all().end());
    }
}

const Record* Targets::record_if_it_stops(Entry& entry, Stops things) const {
    const PoolStore& actors = state_->pool(PoolKind::actors);
    if ((entry.stops | things) != entry.stops || !actors.find(entry.actor)) return nullptr;
    const Record& record = actors[entry.actor.hint];
    return (record.look.flags & Look::warning) == 0 ? &record : nullptr;
}

std::span<const Sweep> Targets::laser_walls() {
    const PoolStore& actors = state_->pool(PoolKind::actors);
    laser_walls_.clear();
    for (Entry& entry : entries_)
        if (const Record* const record = record_if_it_stops(entry, Stops::lasers)) {
            const Pose pose{actors.pos(*record), actors.facing(*record)};
            laser_walls_.push_back({actors.hitbox(*record), pose, pose});
        }
    return laser_walls_;
}

// Gives up on a fine grid that large targets would make too big.
bool Targets::fill_grid(Stops things, bool fine) {
    constexpr std::size_t max_fine_listings = 1'000'000;
    const PoolStore& actors = state_->pool(PoolKind::actors);
    in_grid_.clear();
    for (Entry& entry : entries_) {
        const Record* const record = record_if_it_stops(entry, things);
        if (record == nullptr) continue;
        if (in_grid_.empty()) grid_.reset(state_->setup.field, fine);
        const std::span legs = std::span(legs_).subspan(entry.first_leg, entry.leg_count);
        legs.back().to = actors.pos(*record);
        for (const Leg& leg : legs)
            in_grid_.push_back(&entry), grid_.add(actors.sweep(*record, leg), actors.site(*record));
        if (fine && grid_.listings() > max_fine_listings) return false;
    }
    return true;
}

const TargetGrid* Targets::grid_for(PoolKind pool_kind) {
    constexpr std::size_t many = 4096;
    const std::size_t bodies = state_->pool(pool_kind).size();
    if (bodies == 0) return nullptr;
    const Stops things = pool_kind == PoolKind::shots ? Stops::shots : Stops::bullets;
    if (!fill_grid(things, bodies >= many)) fill_grid(things, false);
    return in_grid_.empty() ? nullptr : &grid_;
}

std::span<const Contact> Targets::with_new_piercings(PoolKind pool_kind) {
    const PoolStore& pool = state_->pool(pool_kind);
    if (pool.piercings().empty()) return pool.contacts();
    const auto overlap = [&](const Contact& contact) {
        return Overlap{pool_kind, contact.id, in_grid_[contact.target]->actor.id};
    };
    merged_.assign(pool.contacts().begin(), pool.contacts().end());
    for (const Contact& contact : pool.piercings()) {
        overlaps_.push_back(overlap(contact));
        if (!std::ranges::binary_search(last_overlaps_, overlap(contact))) merged_.push_back(contact);
    }
    std::ranges::stable_sort(merged_, {}, overlap);
    merged_.erase(std::ranges::unique(merged_, {}, overlap).begin(), merged_.end());
    return merged_;
}

void Targets::count_contacts(PoolKind pool_kind) {
    for (const Contact& contact : with_new_piercings(pool_kind)) count(contact, pool_kind);
}

void Targets::count(const Contact& contact, PoolKind pool_kind) {
    Entry& entry = *in_grid_[contact.target];
    const Sweep& sweep = contact.sweep;
    const int damage = state_->shared.types[contact.type].type->damage;
    strikes_.push_back({entry.actor, pool_kind, contact.type, damage, sweep.to.pos});
    entry.hit_count.damage += damage;
    ++entry.hit_count.hits;
    if (!std::exchange(entry.awaited, false)) return;
    const double time = time_of_contact(sweep, grid_.targets()[contact.target]);
    const double duration = std::max(double{sweep.end} - sweep.start, contact_precision);
    entry.hit_count.impact = {sweep.pose_at(time).pos, (sweep.to.pos - sweep.from.pos) / duration, contact.id};
    state_->scheduler.signal(impact_on(entry.actor));
}

}  // namespace argand
