#include "argand/world/time_stop.hpp"

#include <algorithm>

#include "argand/bullets/timing.hpp"
#include "argand/world/world_state.hpp"

namespace argand {

// Time stops and goes on between two frames, so the order of a frame's tasks makes no difference.
void TimeStop::stop_for(int duration) {
    until_ = later(state_->frame(), duration);
    if (!state_->shared.in_frame) after_tasks();
}

void TimeStop::before_motion() {
    if (on_) stop_newcomers(), postpone_tasks();
}

void TimeStop::after_tasks() {
    last_frame_ = state_->frame();
    const bool was_on = std::exchange(on_, last_frame_ < until_);
    if (on_) stop_newcomers();
    if (was_on && !on_) resume();
}

void TimeStop::stop_newcomers() {
    for (Ref bullet = last_bullet_; state_->pool(PoolKind::bullets).Pool::next(bullet) != nullptr;)
        stop(last_bullet_ = bullet);
    for (const LaserState& laser : state_->lasers.states())
        if (laser.head.alive()) stop(laser.head.ref());
}

// An unseen actor on which it rides stops too, or else it would have to jump after that.
void TimeStop::stop(Ref body) {
    for (;;) {
        PoolStore& pool = state_->pool(body.pool_kind);
        if (pool.is_stopped(pool[body.hint])) return;
        pool.stop_time(body.hint, std::max(last_frame_, pool[body.hint].look.birth));
        stopped_.push_back(body);
        const Anchors::Index parent = pool.cold(body.hint).follows;
        if (parent <= Anchors::player || !rides(pool.motion(body.hint).law)) return;
        const Actor hub(state_->world, state_->shared.anchors[parent].body);
        if (hub.ref().pool_kind != PoolKind::actors || !hub.alive() || !hub.is(actors::unseen) ||
            hub == state_->emitter)
            return;
        body = hub.ref();
    }
}

void TimeStop::postpone_tasks() {
    PoolStore& bullets = state_->pool(PoolKind::bullets);
    std::vector<Fiber*> lists;
    const auto add = [&](PoolStore& pool, Slot slot) {
        if (Fiber* const tasks = pool.cold(slot).tasks) lists.push_back(tasks);
    };
    for (Ref& body : stopped_)
        if (body.pool_kind == PoolKind::bullets && bullets.find(body)) add(bullets, body.hint);
    for (const LaserState& laser : state_->lasers.states())
        if (laser.head.alive()) add(state_->pool(PoolKind::actors), laser.head.ref().hint);
    state_->scheduler.postpone(std::move(lists));
}

void TimeStop::resume() {
    for (Ref body : std::exchange(stopped_, {}))
        if (PoolStore& pool = state_->pool(body.pool_kind); pool.find(body)) pool.resume_time(body.hint);
    last_bullet_ = {};
    state_->settle();
}

}  // namespace argand
