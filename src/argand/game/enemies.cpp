#include "argand/game/enemies.hpp"

#include <algorithm>

#include "argand/game/state_changes.hpp"
#include "argand/world/actor_control.hpp"
#include "argand/world/world.hpp"

namespace argand::game {

std::vector<Enemies::Entry>::iterator Enemies::lower_bound(Ref actor) {
    return std::ranges::lower_bound(enemies_, actor.id, {}, [](const Entry& entry) { return entry.actor.id(); });
}

Enemies::Entry* Enemies::find(Ref actor) {
    const auto place = lower_bound(actor);
    return place != enemies_.end() && place->actor.id() == actor.id ? &*place : nullptr;
}

void Enemies::add(const Entry& entry, Site site) {
    enemies_.insert(lower_bound(entry.actor.ref()), entry);
    Target(entry.actor).set_stops(Stops::shots, site);
    entry.actor.set_harmful(true);
}

void Enemies::remove(const Actor& actor) {
    std::erase_if(enemies_, [&](const Entry& entry) { return entry.actor == actor; });
    Target(actor).set_stops(Stops::nothing);
    actor.set_harmful(false);
}

double Enemies::health(const Actor& actor) {
    const Entry* entry = find(actor.ref());
    return entry == nullptr ? 1 : static_cast<double>(entry->health) / entry->full_health;
}

Actor Enemies::nearest(cmplx point) const {
    const auto squared = [&](const Actor& actor) { return length_squared(actor.pos() - point); };
    Actor best;
    for (const Entry& entry : enemies_)
        if (is_on_field(entry) && (!best.alive() || squared(entry.actor) < squared(best))) best = entry.actor;
    return best;
}

bool Enemies::is_on_field(const Entry& entry) const {
    return entry.actor.alive() && within_field(world_->setup().field, entry.actor.pos());
}

std::vector<Actor> Enemies::on_field() const {
    std::vector<Actor> actors;
    for (const Entry& entry : enemies_)
        if (is_on_field(entry)) actors.push_back(entry.actor);
    return actors;
}

void Enemies::wound(const Actor& actor, int damage) {
    if (Entry* entry = actor.ref().pool_kind == PoolKind::actors ? find(actor.ref()) : nullptr) wound(*entry, damage);
}

void Enemies::apply_damage(int bomb_damage) {
    std::erase_if(enemies_, [](const Entry& entry) { return !entry.actor.alive(); });
    for (const Strike& strike : world_->strikes())
        if (Entry* entry = find(strike.target)) {
            wound(*entry, strike.damage);
            report(*state_, {GameEvent::Kind::enemy_hit, strike.pos, entry->actor.color(), state_->scoring.hit});
        }
    std::vector<Entry> beaten;
    for (Entry& entry : enemies_) {
        if (state_->bomb && distance(entry.actor.pos(), state_->bomb->centre) < state_->bomb->radius)
            wound(entry, bomb_damage);
        if (entry.health == 0 && !entry.boss) beaten.push_back(entry);
    }
    // Killing one unwinds its tasks, whose destructors may add or kill others.
    for (const Entry& entry : beaten)
        if (entry.actor.alive()) destroy(entry);
}

void Enemies::wound(Entry& entry, int damage) const {
    if (is_on_field(entry)) entry.health = std::max(0, entry.health - damage);
}

void Enemies::destroy(const Entry& entry) const {
    report(*state_, {GameEvent::Kind::enemy_destroyed, entry.actor.pos(), entry.actor.color(),
                     state_->scoring.kill * entry.full_health, &type_of(entry.actor)});
    items_->drop(entry.drops, entry.actor.pos());
    entry.actor.kill();
}

void Enemies::add_to(Digest& digest) const {
    for (const Entry& entry : enemies_) digest.add(entry.actor.id(), entry.health);
}

}  // namespace argand::game
