#include "argand/game/foes.hpp"

#include <algorithm>

#include "argand/game/ledger.hpp"
#include "argand/game/weapons.hpp"
#include "argand/world/world.hpp"

namespace argand::game {
namespace {

constexpr int bomb_damage = 4;  // On each frame.
constexpr std::int64_t points_per_hit = 10;
constexpr std::int64_t points_per_health = 100;

void wound(Foes::Foe& foe, int damage) {
    if (on_field(foe.actor.pos())) foe.health = std::max(0, foe.health - damage);
}

}  // namespace

std::vector<Foes::Foe>::iterator Foes::place_of(Ref actor) {
    return std::ranges::lower_bound(foes_, actor.id, {}, [](const Foe& foe) { return foe.actor.id(); });
}

Foes::Foe* Foes::find(Ref actor) {
    const auto place = place_of(actor);
    return place != foes_.end() && place->actor.id() == actor.id ? &*place : nullptr;
}

void Foes::add(const Foe& foe, Site site) {
    foes_.insert(place_of(foe.actor.ref()), foe);
    world_->targets().add(foe.actor.ref(), Realm::shots, site);
    foe.actor.set_harmful(true);
}

void Foes::remove(const Actor& actor) {
    std::erase_if(foes_, [&](const Foe& foe) { return foe.actor == actor; });
    world_->targets().remove(actor.ref());
    actor.set_harmful(false);
}

double Foes::health(const Actor& actor) {
    const Foe* foe = find(actor.ref());
    return foe == nullptr ? 1 : static_cast<double>(foe->health) / foe->full_health;
}

Actor Foes::nearest(cmplx point) const {
    const auto squared = [&](const Actor& actor) { return length_squared(actor.pos() - point); };
    Actor best;
    for (const Foe& foe : foes_)
        if (foe.actor.alive() && on_field(foe.actor.pos()) && (!best.alive() || squared(foe.actor) < squared(best)))
            best = foe.actor;
    return best;
}

void Foes::take_fire() {
    std::erase_if(foes_, [](const Foe& foe) { return !foe.actor.alive(); });
    for (const Strike& strike : world_->targets().strikes())
        if (Foe* foe = find(strike.target)) {
            wound(*foe, damage_of(world_->types()[strike.type].type));
            report(*state_, {GameEvent::Kind::enemy_hit, strike.pos, foe->actor.color(), points_per_hit});
        }
    std::vector<Foe> beaten;
    for (Foe& foe : foes_) {
        if (state_->bomb && distance(foe.actor.pos(), state_->bomb->centre) < state_->bomb->radius)
            wound(foe, bomb_damage);
        if (foe.health == 0 && !foe.boss) beaten.push_back(foe);
    }
    // Killing one unwinds its tasks, whose destructors may add or kill others.
    for (const Foe& foe : beaten)
        if (foe.actor.alive()) destroy(foe);
}

void Foes::destroy(const Foe& foe) const {
    report(*state_,
           {GameEvent::Kind::enemy_destroyed, foe.actor.pos(), foe.actor.color(), points_per_health * foe.full_health});
    items_->drop(foe.drops, foe.actor.pos());
    foe.actor.kill();
}

void Foes::add_to(Digest& digest) const {
    for (const Foe& foe : foes_) digest.add(foe.actor.id(), foe.health);
}

}  // namespace argand::game
