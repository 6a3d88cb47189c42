#include "argand/platform/crashes.hpp"

#include <sys/resource.h>
#include <sys/time.h>

#include <csignal>
#include <memory>

namespace argand {
namespace {

void (*crash_handler)(Crash) = nullptr;
void (*tick_handler)(TickClock) = nullptr;

Crash crash_of(int signal) {
    switch (signal) {
        case SIGSEGV: return Crash::bad_address;
        case SIGBUS: return Crash::bus_error;
        case SIGFPE: return Crash::division_by_zero;
        case SIGABRT: return Crash::aborted;
        default: return Crash::illegal_instruction;
    }
}

void on_crash_signal(int signal) {
    crash_handler(crash_of(signal));
    std::signal(signal, SIG_DFL);
    raise(signal);
}

void on_tick_signal(int signal) { tick_handler(signal == SIGPROF ? TickClock::processor : TickClock::wall); }

void handle_signal(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    sigfillset(&action.sa_mask);
    sigaction(signal, &action, nullptr);
}

void set_tick_period(std::chrono::microseconds period) {
    const timeval time{period.count() / std::micro::den, period.count() % std::micro::den};
    const itimerval timer{time, time};
    for (const auto clock : {ITIMER_PROF, ITIMER_REAL}) setitimer(clock, &timer, nullptr);
}

// A sanitizer may have given the thread one already.
class SignalStack {
public:
    SignalStack() {
        stack_t stack{};
        if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) == 0) return;
        room_.reset(new char[size]);
        stack = {.ss_sp = room_.get(), .ss_flags = 0, .ss_size = size};
        sigaltstack(&stack, nullptr);
    }
    ~SignalStack() {
        const stack_t none{.ss_flags = SS_DISABLE};
        if (room_) sigaltstack(&none, nullptr);
    }

private:
    static constexpr std::size_t size = 1 << 17;
    std::unique_ptr<char[]> room_;
};

}  // namespace

void handle_crashes(void (*handler)(Crash)) {
    crash_handler = handler;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP}) handle_signal(signal, on_crash_signal);
}

void reserve_crash_stack() { thread_local const SignalStack stack; }

void start_ticks(std::chrono::microseconds period, void (*handler)(TickClock)) {
    tick_handler = handler;
    for (const int signal : {SIGPROF, SIGALRM}) handle_signal(signal, on_tick_signal);
    set_tick_period(period);
}

// Ignoring the signals also drops one that is already on its way.
void stop_ticks() {
    if (!tick_handler) return;
    set_tick_period({});
    for (const int signal : {SIGPROF, SIGALRM}) handle_signal(signal, SIG_IGN);
}

std::int64_t peak_memory_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return std::int64_t{usage.ru_maxrss} * 1024;
}

}  // namespace argand
