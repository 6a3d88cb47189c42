#include "argand/world/actor_control.hpp"

#include "argand/world/world_state.hpp"

namespace argand {
namespace {

ColdState& cold_state_of(Actor living) { return living.world().state().pool(PoolKind::actors).cold(living.ref().hint); }

}  // namespace

Actor add_idle_actor(Context ctx, const Shot& shot, Site site) {
    return ctx.world().state().add_idle(PoolKind::actors, shot, shot.pos ? 0 : ctx.pos(site), site);
}

void start_body(Body body, const Shot& shot, Site site) { body.world().state().start_body(body, shot, site); }

void stop_holding_anchor(Actor actor) {
    if (actor.alive()) actor.world().state().shared.anchors.stop_holding(cold_state_of(actor));
}

TaskMark task_mark(World& world) { return TaskMark{world.state().scheduler.mark()}; }

void cancel_tasks_since(Actor actor, TaskMark mark) {
    if (actor.alive())
        actor.world().state().scheduler.cancel_all(cold_state_of(actor).tasks, static_cast<std::uint64_t>(mark));
}

bool take_steps_replaced(Actor actor) {
    return actor.alive() && std::exchange(cold_state_of(actor).steps_replaced, false);
}

}  // namespace argand
