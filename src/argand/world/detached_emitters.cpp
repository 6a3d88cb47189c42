#include "argand/world/detached_emitters.hpp"

#include "argand/world/actor_control.hpp"
#include "argand/world/world_state.hpp"

namespace argand {

Actor DetachedEmitters::add(Body source) {
    constexpr double any_speed = 1e8;
    const Site site = state_->scheduler.running_site().value_or(Site());
    const cmplx pos = source.pos(site);
    const Actor actor = state_->add(
        PoolKind::actors, {.type = actors::unseen, .move = move_chase(source, any_speed), .keep = true}, pos, site);
    stop_holding_anchor(actor);
    entries_.push_back({actor, source});
    return actor;
}

void DetachedEmitters::kill_all() {
    for (const Entry& entry : std::exchange(entries_, {})) entry.actor.kill();
}

void DetachedEmitters::before_motion() {
    PoolStore& actors = state_->pool(PoolKind::actors);
    for (const Entry& entry : entries_) {
        if (!entry.actor.alive()) continue;
        const Slot slot = entry.actor.ref().hint;
        const ColdState& own = actors.cold(slot);
        if (own.tasks == nullptr && own.anchor == Anchors::point)
            actors.kill(slot);
        else if (!entry.source.alive() && state_->shared.anchors[own.follows].body == entry.source.ref())
            entry.actor.set_move({});
    }
    std::erase_if(entries_, [](const Entry& entry) { return !entry.actor.alive(); });
}

}  // namespace argand
