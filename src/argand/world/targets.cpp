#include "argand/world/targets.hpp"

#include <algorithm>

#include "argand/base/limits.hpp"
#include "argand/world/topics.hpp"
#include "argand/world/world.hpp"

namespace argand {
namespace {

auto place_of(auto& entries, Ref actor) {
    return std::ranges::lower_bound(entries, actor.id, {}, [](const auto& entry) { return entry.actor.id; });
}

}  // namespace

void Targets::add(Ref actor, Realm stops, Site site) {
    if (entries_.size() >= limits::targets) drop_dead();
    if (entries_.size() >= limits::targets) refuse_runaway(site, limits::targets, "live targets and enemies");
    const auto place = place_of(entries_, actor);
    if (place != entries_.end() && place->actor == actor)
        place->stops = stops;
    else
        entries_.insert(place, {actor, stops});
}

void Targets::remove(Ref actor) {
    const auto place = place_of(entries_, actor);
    if (place != entries_.end() && place->actor == actor) entries_.erase(place);
}

Targets::Tally Targets::tally(Ref actor) const {
    const auto place = place_of(entries_, actor);
    return place != entries_.end() && place->actor == actor ? place->tally : Tally{};
}

void Targets::drop_dead() {
    for (Entry& entry : entries_)
        if (!world_->pool(Realm::actors).find(entry.actor)) entry.actor.id = Ref::nobody;
    std::erase_if(entries_, [](const Entry& entry) { return entry.actor.id == Ref::nobody; });
}

void Targets::before_motion() {
    strikes_.clear();
    legs_.clear();
    drop_dead();
    for (Entry& entry : entries_) {
        const SplitStep legs = world_->pool(Realm::actors).next_legs(entry.actor.hint);
        entry.first_leg = legs_.size(), entry.leg_count = legs.size();
        legs_.insert(legs_.end(), legs.all().begin(), legs.all().end());
    }
}

// Gives up on a fine grid that large targets would make too big.
bool Targets::fill_grid(Realm realm, bool fine) {
    constexpr std::size_t most_fine_listings = 1'000'000;
    const Pool& actors = world_->pool(Realm::actors);
    in_grid_.clear();
    for (Entry& entry : entries_) {
        if (entry.stops != realm || !actors.find(entry.actor)) continue;
        const Record& record = actors[entry.actor.hint];
        if ((record.look.flags & Look::warning) != 0) continue;
        if (in_grid_.empty()) grid_.reset(fine);
        const std::span legs = std::span(legs_).subspan(entry.first_leg, entry.leg_count);
        legs.back().to = actors.pos(record);
        for (const Leg& leg : legs)
            in_grid_.push_back(&entry), grid_.add(actors.sweep(record, leg), actors.site(record));
        if (fine && grid_.listings() > most_fine_listings) return false;
    }
    return true;
}

const TargetGrid* Targets::grid_for(Realm realm) {
    constexpr std::size_t many = 4096;
    const std::size_t bodies = world_->pool(realm).size();
    if (bodies == 0) return nullptr;
    if (!fill_grid(realm, bodies >= many)) fill_grid(realm, false);
    return in_grid_.empty() ? nullptr : &grid_;
}

void Targets::count_contacts(Realm realm) {
    for (const Contact& contact : world_->pool(realm).contacts()) {
        Entry& entry = *in_grid_[contact.target];
        const Sweep& sweep = contact.sweep;
        strikes_.push_back({entry.actor, realm, contact.type, sweep.to.pos});
        ++entry.tally.hits;
        if (realm != Realm::bullets || std::exchange(entry.hit_on, world_->frame()) == world_->frame()) continue;
        const double time = time_of_contact(sweep, grid_.targets()[contact.target]);
        const double duration = std::max(double{sweep.end} - sweep.start, contact_precision);
        entry.tally.impact = {sweep.pose_at(time).pos, (sweep.to.pos - sweep.from.pos) / duration, contact.id};
        world_->scheduler().signal(impact_on(entry.actor));
    }
}

}  // namespace argand
