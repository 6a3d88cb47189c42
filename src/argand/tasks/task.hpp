#pragma once

#include <coroutine>
#include <cstddef>
#include <utility>

#include "argand/base/advice.hpp"
#include "argand/base/count.hpp"
#include "argand/tasks/fiber.hpp"

namespace argand {

class Scheduler;

/// Objects of derived classes live in the memory of the scheduler at work, where they are quick to make.
struct ArenaAllocated {
    static void* operator new(std::size_t size);
    static void operator delete(void* memory, std::size_t size);
};

/// What a coroutine of a pattern returns. It does nothing until it is awaited or spawned.
class [[nodiscard(ARGAND_DROPPED_TASK), gnu::warn_unused]] Task {
public:
    using promise_type = Promise;

    explicit Task(std::coroutine_handle<Promise> coroutine) : coroutine_(coroutine) {}
    Task(Task&& other) noexcept : coroutine_(other.release()) {}
    /// Messages about it name `site`, and not its function.
    Task(Task&& other, Site site);
    ~Task() ARGAND_WARN_IF(true, ARGAND_TASK_MARK) {
        if (coroutine_) discard();
    }

    [[nodiscard]] std::coroutine_handle<Promise> release() { return std::exchange(coroutine_, {}); }

    // Awaiting a task runs it in line, as part of the task that awaits it.
    [[nodiscard]] bool await_ready() const { return !coroutine_; }
    void await_suspend(std::coroutine_handle<Promise> caller);
    void await_resume() const;

private:
    /// Warns that it never ran, unless its owner was cut short.
    void discard() noexcept;

    std::coroutine_handle<Promise> coroutine_;
};

struct Promise : ArenaAllocated {
    Site site;      ///< The last place in the author's code that this coroutine is known to have passed.
    int sleep = 0;  ///< The frames that it asked to wait, until the scheduler has read them.
    int depth : 24 = 0;
    Suspension suspension : 8 = Suspension::call;
    Fiber* fiber = nullptr;
    std::coroutine_handle<Promise> caller;

    Promise() {}  // Not an aggregate, or the coroutine's arguments could initialise it.
    Task get_return_object() { return Task(std::coroutine_handle<Promise>::from_promise(*this)); }
    std::suspend_always initial_suspend(Site start = {}) {
        site = start;
        return {};
    }
    std::suspend_always final_suspend() noexcept {
        suspension = Suspension::done;
        return {};
    }
    void return_void() {}
    void unhandled_exception();
};

inline Task::Task(Task&& other, Site site) : coroutine_(other.release()) { coroutine_.promise().site = site; }

/// A function and its arguments, kept alive for as long as the task that they start.
class Closure : public ArenaAllocated {
public:
    virtual ~Closure() = default;
    virtual Task start() = 0;
};

/// What `frames` returns.
struct [[nodiscard(ARGAND_DROPPED_WAIT)]] Sleep {
    int count;
    Site site;

    [[nodiscard]] bool await_ready() const {
        if (count < 0) refuse(site, "the number of frames to wait", "0 or more", count);
        return count == 0;
    }
    void await_suspend(std::coroutine_handle<Promise> coroutine) const {
        coroutine.promise().site = site;
        coroutine.promise().sleep = count;
    }
    void await_resume() const {}
};

/// `co_await frames(n)` goes on n frames later. `frames(0)` does not pause.
inline Sleep frames(double count, Site site = {}) ARGAND_WHOLE(count) { return {detail::whole(count, site), site}; }

namespace detail {
template <class Condition>
Task poll(Condition condition, Site site) {
    while (!condition()) co_await frames(1, site);
}
}  // namespace detail

/// `co_await until(condition)` goes on as soon as `condition()` holds. It is asked at once, and then on each frame.
template <class Condition>
[[nodiscard(ARGAND_DROPPED_WAIT)]] Task until(Condition condition, Site site = {}) {
    return {detail::poll(std::move(condition), site), site};
}

/// Waits until a key is signalled; with `WaitKey::none` it does not pause.
struct [[nodiscard(ARGAND_DROPPED_WAIT)]] KeyAwaiter {
    WaitKey key;
    Site site;

    [[nodiscard]] bool await_ready() const { return key == WaitKey::none; }
    void await_suspend(std::coroutine_handle<Promise> coroutine) const;
    void await_resume() const {}
};

/// A spawned task. The handle stays safe after the task has ended.
class TaskHandle {
public:
    TaskHandle() = default;
    TaskHandle(Scheduler& scheduler, Fiber& fiber) : scheduler_(&scheduler), fiber_(&fiber), serial_(fiber.serial) {}

    /// Whether the task, or any of its children, has yet to return.
    [[nodiscard]] bool alive() const { return fiber_ != nullptr && fiber_->serial == serial_ && !fiber_->cancelled; }
    /// Ends the task and its children; their bullets fly on. A task that is running stops at its next pause.
    void cancel() const;
    /// `co_await task.finished()` goes on once the task has returned or been cancelled.
    KeyAwaiter finished(Site site = {}) const;

private:
    friend Scheduler;

    Scheduler* scheduler_ = nullptr;
    Fiber* fiber_ = nullptr;
    std::uint64_t serial_ = 0;
};

/// Two tasks, of which the first to end cancels the other. Awaiting it gives true when the first one won. It runs
/// whether or not it is awaited.
class Race {
public:
    explicit Race(std::shared_ptr<RaceState> state) : state_(std::move(state)) {}

    [[nodiscard]] bool await_ready() const;
    void await_suspend(std::coroutine_handle<Promise> coroutine) const;
    bool await_resume() const;

private:
    std::shared_ptr<RaceState> state_;
};

/// Something that tasks wait for with `co_await event`. Copies are the same event.
class Event {
public:
    explicit Event(Scheduler& scheduler);

    /// Wakes the tasks that are waiting now. They run on this frame, in the order in which they began to wait.
    void signal() const;

    static bool await_ready() { return false; }
    void await_suspend(std::coroutine_handle<Promise> coroutine) const;
    void await_resume() const {}

private:
    Scheduler* scheduler_;
    WaitKey key_;
};

}  // namespace argand
