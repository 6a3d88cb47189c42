#include "argand/world/actor_control.hpp"

#include "argand/world/world_state.hpp"

namespace argand {
namespace {

ColdState& cold_state_of(Actor living) { return living.world().state().pool(PoolKind::actors).cold(living.ref().hint); }

}  // namespace

Actor add_idle_actor(Context ctx, const Shot& shot, Site site) {
    const Actor actor = ctx.world().state().add_idle(PoolKind::actors, shot, shot.pos ? 0 : ctx.pos(site), site);
    if (is_players(ctx.emitter())) set_players(actor, true);
    return actor;
}

void start_body(Body body, const Shot& shot, Site site) { body.world().state().start_body(body, shot, site); }

void stop_holding_anchor(Actor actor) {
    if (actor.alive()) actor.world().state().shared.anchors.stop_holding(cold_state_of(actor));
}

bool is_players(Body body) {
    if (body.ref().pool_kind == PoolKind::shots) return true;
    if (body.ref().pool_kind != PoolKind::actors || !body.alive()) return false;
    return body.world().state().pool(PoolKind::actors)[body.ref().hint].cold != Record::none &&
           cold_state_of(body).players;
}

void set_players(Actor actor, bool players) {
    if (actor.alive() && is_players(actor) != players) cold_state_of(actor).players = players;
}

const BulletType& type_of(Body body) {
    Ref ref = body.ref();
    const PoolStore& pool = body.world().state().pool(ref.pool_kind);
    return pool.find(ref) ? pool.type(pool[ref.hint]).type : actors::unseen;
}

int wake_frame(TaskHandle task) { return Scheduler::wake_frame(task); }

TaskMark task_mark(World& world) { return TaskMark{world.state().scheduler.mark()}; }

void cancel_tasks_since(Actor actor, TaskMark mark) {
    if (actor.alive())
        actor.world().state().scheduler.cancel_all(cold_state_of(actor).tasks, static_cast<std::uint64_t>(mark));
}

bool take_steps_replaced(Actor actor) {
    return actor.alive() && std::exchange(cold_state_of(actor).steps_replaced, false);
}

}  // namespace argand
