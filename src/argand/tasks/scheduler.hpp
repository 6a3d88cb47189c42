#pragma once

#include <array>
#include <deque>
#include <exception>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "argand/tasks/arena.hpp"
#include "argand/tasks/task.hpp"

namespace argand {

/// What the two tasks of a Race share with those that await it.
struct RaceState {
    TaskHandle first;
    TaskHandle second;
    std::optional<bool> first_won;
    FiberLink waiting;

    [[nodiscard]] bool is_over() const { return !first.alive() || !second.alive(); }
    /// Once it is over: cancels the loser, and says whether the first won.
    bool decide();
};

/// Runs tasks. Those due on a frame run in the order in which they began to wait, and sleepers cost nothing.
class Scheduler {
public:
    explicit Scheduler(std::uint64_t seed);
    Scheduler(const Scheduler&) = delete;
    Scheduler& operator=(const Scheduler&) = delete;
    ~Scheduler();

    /// Starts a task at once, as a child of the running task, if there is one.
    TaskHandle spawn(std::unique_ptr<Closure> closure);
    /// Starts a task at once, with no parent, in a list that its owner ends with `cancel_all`.
    TaskHandle spawn(std::unique_ptr<Closure> closure, Fiber*& list);
    /// Throws a Fault that names `site` if no more tasks can start.
    void require_room(Site site) const;
    /// Sets two tasks against each other, whether or not anything awaits the result.
    [[nodiscard]] Race race(TaskHandle first, TaskHandle second);
    void cancel(Fiber& root);
    /// Ends those of a list that were started after `mark()` gave this.
    void cancel_all(Fiber*& list, std::uint64_t mark = 0);
    [[nodiscard]] std::uint64_t mark() const { return serials_; }
    /// The frame on which a task last asked to wake; 0 if it has ended.
    [[nodiscard]] static int wake_frame(TaskHandle task) {
        return task.alive() ? static_cast<int>(task.fiber_->due) : 0;
    }
    /// Ends every task.
    void cancel_all();

    /// Once a frame has begun, and before it is run: makes the tasks of these lists, and their children, sit it out.
    void postpone(std::vector<Fiber*> lists);

    /// Makes `frame` the present. Frames must follow one another, and each must be run.
    void begin(int frame);
    /// Runs the tasks that are due, and those that they wake. An exception from one comes out as an Error.
    void run();

    /// Keys with the top bit set are left for the scheduler's user to define.
    [[nodiscard]] WaitKey new_key() { return WaitKey{++serials_}; }
    [[nodiscard]] static WaitKey end_of(const Fiber& fiber) { return WaitKey{fiber.serial}; }
    void signal(WaitKey key);

    /// The running task's own stream; outside any task, the scheduler's.
    [[nodiscard]] Rng& rng() { return current_->rng; }
    /// The last known place of the running task, if one is running.
    [[nodiscard]] std::optional<Site> running_site() const;
    [[nodiscard]] Arena& memory() { return arena_; }

    /// While one exists, this thread makes its coroutines in the scheduler's memory.
    class ActiveScope {
    public:
        explicit ActiveScope(Scheduler& scheduler);
        ActiveScope(const ActiveScope&) = delete;
        ActiveScope& operator=(const ActiveScope&) = delete;
        ~ActiveScope();

    private:
        Scheduler* before_;
    };

private:
    friend Task;
    friend Promise;
    friend ArenaAllocated;

    /// A task that waits one frame, with all that resuming it needs.
    struct Tick {
        std::coroutine_handle<Promise> top;
        Fiber* fiber;
        std::uint64_t serial;
    };

    TaskHandle start(std::unique_ptr<Closure> closure, Fiber* parent, Fiber*& list);
    [[nodiscard]] Site last_site() const { return running_site().value_or(Site()); }
    void decide_races();
    void run_all(FiberLink& list);
    void run_ticking();
    void enter(Fiber& fiber);
    void resume(Fiber& fiber);
    static void pop(Fiber& fiber);
    void reschedule(Fiber& fiber);
    [[nodiscard]] bool is_running(const Fiber& fiber) const { return fiber.running || &fiber == ticking_now_; }
    [[noreturn]] void fail(Fiber& fiber);
    void unwind(Fiber& fiber);
    void retire(Fiber* fiber);

    Arena arena_;
    std::size_t task_bytes_ = 0;
    std::size_t live_ = 0;
    std::deque<Fiber> fibers_;
    FiberLink spare_;
    Fiber outside_;  // Stands for code that runs in no task.
    Fiber* current_ = &outside_;
    int nesting_ = 0;
    int unwinding_ = 0;  // How many cancelled tasks are being destroyed.
    std::exception_ptr thrown_;

    std::array<FiberLink, 1024> sleeping_;  // By the frame on which they are due, modulo the size.
    FiberLink ready_;                       // Woken by a signal.
    FiberLink winners_;                     // Woken by the end of a race: they run before the loser can.
    std::vector<std::shared_ptr<RaceState>> ended_races_;
    // Waiting one frame is the common case, and it touches no Fiber unless some task has been cancelled.
    std::vector<Tick> ticking_;
    std::vector<Tick> ticking_next_;
    Fiber* ticking_now_ = nullptr;
    std::uint32_t ticks_valid_from_ = 0;  // Until this frame, a Tick may be of a cancelled task.
    std::pmr::unordered_map<WaitKey, FiberLink> listening_{&arena_};
    std::uint32_t now_ = 0;
    std::uint64_t serials_ = 0;
};

}  // namespace argand
