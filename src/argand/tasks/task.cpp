#include "argand/tasks/task.hpp"

#include "argand/tasks/scheduler.hpp"

namespace argand {

void Task::await_suspend(std::coroutine_handle<Promise> caller) {
    constexpr int deepest = 1'000'000;
    Promise& promise = coroutine_.promise();

    promise.depth = (caller.promise().depth + 1) & 0x7fffff;
    if (promise.depth > deepest) throw Fault(promise.site, "tasks await each other a million deep; use a loop");
    promise.caller = caller;
    Fiber& fiber = *(promise.fiber = caller.promise().fiber);
    fiber.top = release();
}

void KeyAwaiter::await_suspend(std::coroutine_handle<Promise> coroutine) const {
    Promise& promise = coroutine.promise();
    promise.site = site;
    promise.suspension = Suspension::key;
    promise.fiber->key = key;
}

void TaskHandle::cancel() const {
    if (alive()) scheduler_->cancel(*fiber_);
}

KeyAwaiter TaskHandle::finished(Site site) const {
    return {alive() ? Scheduler::end_of(*fiber_) : WaitKey::none, site};
}

bool RaceState::decide() {
    if (!first_won) first_won = !first.alive();
    const bool result = *first_won;
    first.cancel();
    second.cancel();
    return result;
}

bool Race::await_ready() const { return state_->is_over(); }

void Race::await_suspend(std::coroutine_handle<Promise> coroutine) const {
    coroutine.promise().suspension = Suspension::race;
    coroutine.promise().fiber->link_before(state_->waiting);
}

bool Race::await_resume() const { return state_->decide(); }

Event::Event(Scheduler& scheduler) : scheduler_(&scheduler), key_(scheduler.new_key()) {}

void Event::signal() const { scheduler_->signal(key_); }

void Event::await_suspend(std::coroutine_handle<Promise> coroutine) const {
    KeyAwaiter{key_, coroutine.promise().site}.await_suspend(coroutine);
}

}  // namespace argand
