#include "argand/tasks/scheduler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "argand/base/limits.hpp"
#include "argand/base/warning_log.hpp"

namespace argand {
namespace {

// A coroutine's allocation function is told nothing of its world, so the scheduler at work is noted for each thread.
[[gnu::tls_model("initial-exec")]] thread_local Scheduler* at_work = nullptr;

// Each object in task memory is preceded by a note of where it came from.
constexpr std::size_t header = alignof(std::max_align_t);

void adopt(Fiber*& list, Fiber& fiber) {
    fiber.sibling = list;
    fiber.pointed_from = &list;
    if (list != nullptr) list->pointed_from = &fiber.sibling;
    list = &fiber;
}

void disown(Fiber& fiber) {
    if (fiber.pointed_from == nullptr) return;
    *fiber.pointed_from = fiber.sibling;
    if (fiber.sibling != nullptr) fiber.sibling->pointed_from = fiber.pointed_from;
    fiber.pointed_from = nullptr;
}

}  // namespace

void* ArenaAllocated::operator new(std::size_t size) {
    Scheduler* const owner = at_work;
    if (owner != nullptr) {
        if (owner->task_bytes_ + size > limits::task_megabytes * 1'000'000)
            refuse_runaway(owner->last_site(), limits::task_megabytes, "MB for the variables of tasks");
        owner->task_bytes_ += size;
    }
    void* const memory =
        owner != nullptr ? owner->arena_.do_allocate(header + size, header) : ::operator new(header + size);
    *static_cast<Scheduler**>(memory) = owner;
    return static_cast<std::byte*>(memory) + header;
}

void ArenaAllocated::operator delete(void* memory, std::size_t size) {
    memory = static_cast<std::byte*>(memory) - header;
    Scheduler* const owner = *static_cast<Scheduler**>(memory);
    if (owner == nullptr) return ::operator delete(memory);
    owner->task_bytes_ -= size;
    owner->arena_.do_deallocate(memory, header + size, header);
}

void Promise::unhandled_exception() { at_work->thrown_ = std::current_exception(); }

void Task::await_resume() const {
    if (at_work->thrown_) std::rethrow_exception(std::exchange(at_work->thrown_, nullptr));
}

// With no scheduler at work, it can only be that a body has died or the world is ending.
void Task::discard() noexcept {
    const Site site = coroutine_.promise().site;
    const bool is_cut_short = at_work == nullptr || at_work->unwinding_ > 0 || std::uncaught_exceptions() > 0;
    if (!is_cut_short && WarningLog::is_first(WarningKind::unused_task, site))
        WarningLog::add(site, "a task of this function " ARGAND_UNUSED_TASK);
    coroutine_.destroy();
}

Scheduler::ActiveScope::ActiveScope(Scheduler& scheduler) : before_(std::exchange(at_work, &scheduler)) {}
Scheduler::ActiveScope::~ActiveScope() { at_work = before_; }

Scheduler::Scheduler(std::uint64_t seed) {
    outside_.seeds = Rng(Rng(seed).bits());
    outside_.rng = Rng(outside_.seeds.bits());
}

Scheduler::~Scheduler() { cancel_all(); }

TaskHandle Scheduler::spawn(std::unique_ptr<Closure> closure) {
    return start(std::move(closure), current_ == &outside_ ? nullptr : current_, current_->children);
}

TaskHandle Scheduler::spawn(std::unique_ptr<Closure> closure, Fiber*& list) {
    return start(std::move(closure), nullptr, list);
}

void Scheduler::require_room(Site site) const {
    if (live_ >= limits::tasks) refuse_runaway(site, limits::tasks, "live tasks");
}

TaskHandle Scheduler::start(std::unique_ptr<Closure> closure, Fiber* parent, Fiber*& list) {
    constexpr int deepest = 256;
    if (parent != nullptr && parent->cancelled) return {};
    if (nesting_ == deepest) throw Fault(last_site(), "tasks spawn each other 256 deep without waiting a frame");
    if (live_ >= limits::tasks) require_room(last_site());
    const ActiveScope working(*this);
    const std::coroutine_handle<Promise> coroutine = closure->start().release();

    Fiber& fiber = spare_.alone() ? fibers_.emplace_back() : static_cast<Fiber&>(*spare_.previous);
    fiber.unlink();
    fiber.top = coroutine;

    fiber.waits_for = Suspension::call;
    fiber.cancelled = false;
    ++live_;
    fiber.serial = ++serials_;
    fiber.parent = parent;
    fiber.closure = closure.release();
    fiber.rng = Rng(current_->seeds.bits());
    fiber.seeds = Rng(current_->seeds.bits());
    coroutine.promise().fiber = &fiber;
    adopt(list, fiber);

    const TaskHandle handle(*this, fiber);
    resume(fiber);
    return handle;
}

Race Scheduler::race(TaskHandle first, TaskHandle second) {
    const auto state = std::allocate_shared<RaceState>(std::pmr::polymorphic_allocator<>(&arena_));
    state->first = first, state->second = second;
    if (state->is_over())
        ended_races_.push_back(state);
    else
        first.fiber_->race = second.fiber_->race = state;
    return Race(state);
}

// A task that awaits a race decides it as it wakes. This is for those that nothing awaits.
void Scheduler::decide_races() {
    while (winners_.alone() && !ended_races_.empty()) {
        const std::shared_ptr<RaceState> race = std::move(ended_races_.back());
        ended_races_.pop_back();
        race->decide();
    }
}

// A task that is met or woken before it is due is put to sleep until then, so only those that wait one frame must move.
void Scheduler::postpone(std::vector<Fiber*> lists) {
    for (std::size_t i = 0; i < lists.size(); ++i) {
        for (Fiber* fiber = lists[i]; fiber != nullptr; fiber = fiber->sibling) {
            if (fiber->children != nullptr) lists.push_back(fiber->children);
            if (!fiber->top) continue;
            fiber->due = std::max(fiber->due, now_) + 1;
            if (fiber->waits_for == Suspension::frames && fiber->alone())
                fiber->link_before(sleeping_[fiber->due % sleeping_.size()]);
        }
    }
    for (std::vector<Tick>* ticks : {&ticking_, &ticking_next_})
        std::erase_if(*ticks, [](const Tick& tick) { return !tick.fiber->alone(); });
}

void Scheduler::begin(int frame) {
    now_ = static_cast<std::uint32_t>(frame);
    ticking_.swap(ticking_next_);
}

void Scheduler::run() {
    const ActiveScope working(*this);
    FiberLink early;
    early.take(ready_);
    early.take(sleeping_[now_ % sleeping_.size()]);
    try {
        run_all(early);
    } catch (...) {
        ready_.take(early);
        throw;
    }
    run_ticking();
    run_all(ready_);
}

void Scheduler::run_all(FiberLink& list) {
    for (std::size_t wakings = 0; decide_races(), !winners_.alone() || !list.alone(); ++wakings) {
        auto& fiber = static_cast<Fiber&>(winners_.alone() ? *list.next : *winners_.next);
        if (wakings == limits::wakings_a_frame)
            refuse_runaway(fiber.top.promise().site, wakings, "wakings of tasks by each other on one frame");
        fiber.unlink();
        fiber.due > now_ ? fiber.link_before(sleeping_[fiber.due % sleeping_.size()]) : resume(fiber);
    }
}

void Scheduler::run_ticking() {
    nesting_ = 1;
    for (const Tick& tick : ticking_) {
        if (now_ < ticks_valid_from_ && (tick.fiber->serial != tick.serial || tick.fiber->cancelled)) continue;
        current_ = ticking_now_ = tick.fiber;
        tick.top.resume();
        if (int& sleep = tick.top.promise().sleep; sleep == 1 && (now_ >= ticks_valid_from_ || !tick.fiber->cancelled))
            [[likely]] {
            sleep = 0;
            ticking_next_.push_back(tick);
            continue;
        }
        current_ = &outside_, ticking_now_ = nullptr, nesting_ = 0;
        reschedule(*tick.fiber);
        run_all(winners_);
        nesting_ = 1;
    }
    current_ = &outside_, ticking_now_ = nullptr, nesting_ = 0;
    ticking_.clear();
}

// Coroutines are resumed from loops, never from one another: symmetric transfer overflows unoptimised stacks.
void Scheduler::enter(Fiber& fiber) {
    Fiber* const before = std::exchange(current_, &fiber);
    fiber.running = true;
    ++nesting_;
    fiber.top.resume();
    --nesting_;
    fiber.running = false;
    current_ = before;
}

void Scheduler::resume(Fiber& fiber) {
    enter(fiber);
    reschedule(fiber);
}

// Follows a suspended task's calls and returns until it waits or ends, and puts it where it belongs.
void Scheduler::reschedule(Fiber& fiber) {
    for (; !fiber.cancelled; enter(fiber)) {
        Promise& promise = fiber.top.promise();
        const auto sleep = static_cast<std::uint32_t>(std::exchange(promise.sleep, 0));
        fiber.waits_for = sleep > 0 ? Suspension::frames : promise.suspension;
        promise.suspension = Suspension::call;
        fiber.due = now_ + sleep;
        if (sleep == 1) return ticking_next_.push_back({fiber.top, &fiber, fiber.serial});
        if (sleep > 1) return fiber.link_before(sleeping_[fiber.due % sleeping_.size()]);
        if (fiber.waits_for == Suspension::key) return fiber.link_before(listening_[fiber.key]);
        if (fiber.waits_for == Suspension::race) return;
        if (fiber.waits_for == Suspension::call) continue;

        if (thrown_ && !promise.caller) fail(fiber);
        if (thrown_) promise.caller.promise().site = promise.site;
        pop(fiber);
        if (!fiber.top) return retire(&fiber);
    }
    if (thrown_) fail(fiber);
    unwind(fiber);
}

// Destroys the top coroutine, whose destructors may call back.
void Scheduler::pop(Fiber& fiber) {
    fiber.running = true;
    std::exchange(fiber.top, fiber.top.promise().caller).destroy();
    fiber.running = false;
}

void Scheduler::fail(Fiber& fiber) {
    const Site site = fiber.top.promise().site;
    const std::exception_ptr thrown = std::exchange(thrown_, nullptr);
    cancel(fiber);
    try {
        std::rethrow_exception(thrown);
    } catch (const Error&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw Fault(site, "the task ran out of memory after this line");
    } catch (const std::exception& error) {
        throw Fault(site, fmt::format("the task threw an exception after this line: {}", error.what()));
    } catch (...) {
        throw Fault(site, "the task threw something that is no std::exception after this line");
    }
}

void Scheduler::cancel(Fiber& root) {
    root.cancelled = true;
    if (root.children == nullptr) return unwind(root);

    // Mark the whole family first: the destructors that run next may cancel or spawn anything.
    std::pmr::vector<std::pair<Fiber*, std::uint64_t>> family({{&root, root.serial}}, &arena_);
    for (std::size_t i = 0; i < family.size(); ++i) {
        family[i].first->cancelled = true;
        for (Fiber* child = family[i].first->children; child != nullptr; child = child->sibling)
            family.emplace_back(child, child->serial);
    }
    for (auto member = family.rbegin(); member != family.rend(); ++member)
        if (member->first->serial == member->second) unwind(*member->first);
}

// The youngest come first in a list.
void Scheduler::cancel_all(Fiber*& list, std::uint64_t mark) {
    while (list != nullptr && list->serial > mark) {
        Fiber* const fiber = list;
        disown(*fiber);
        cancel(*fiber);
    }
}

void Scheduler::cancel_all() {
    for (std::size_t i = 0; i < fibers_.size(); ++i)  // NOLINT(modernize-loop-convert): destructors may add to it.
        if (fibers_[i].serial != 0) cancel(fibers_[i]);
}

// Destroys a cancelled task's coroutines, innermost first. One that is running comes back here when it pauses.
void Scheduler::unwind(Fiber& fiber) {
    if (fiber.waits_for == Suspension::frames && fiber.alone()) ticks_valid_from_ = now_ + 2;
    if (is_running(fiber)) return;
    fiber.unlink();
    if (fiber.waits_for == Suspension::key) {
        const auto listeners = listening_.find(fiber.key);
        if (listeners != listening_.end() && listeners->second.alone()) listening_.erase(listeners);
    }
    ++unwinding_;
    while (fiber.top) pop(fiber);
    retire(&fiber);
    --unwinding_;
}

// Frees a task that has returned and has no children left, and then any ancestors that were waiting only for it.
void Scheduler::retire(Fiber* fiber) {
    while (fiber != nullptr && !fiber->top && fiber->children == nullptr && !is_running(*fiber)) {
        signal(end_of(*fiber));
        Fiber* const parent = fiber->parent;
        if (fiber->race) {
            winners_.take(fiber->race->waiting);
            ended_races_.push_back(std::move(fiber->race));
        }
        --live_;
        fiber->serial = 0;
        delete fiber->closure;
        disown(*fiber);
        fiber->link_before(spare_);
        fiber = parent;
    }
}

void Scheduler::signal(WaitKey key) {
    if (listening_.empty()) return;
    const auto listeners = listening_.find(key);
    if (listeners == listening_.end()) return;
    ready_.take(listeners->second);
    listening_.erase(listeners);
}

std::optional<Site> Scheduler::running_site() const {
    return current_->top ? std::optional(current_->top.promise().site) : std::nullopt;
}

}  // namespace argand
