#include "argand/host/guard.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <memory>

#include "argand/world/world.hpp"

namespace argand {
namespace {

constexpr double tick = 0.25;
// A sleeping loop takes no processor time, so the wall clock is watched too: more leniently, for busy machines.
constexpr double wall_clock_leniency = 4;
// Endless recursion through tasks would fill the memory before it used up our patience.
constexpr long max_growth_in_kilobytes = 4L << 20;

// How long this thread has been seen within one frame.
struct Watch {
    const char* loading = nullptr;
    std::uint64_t frame = 0;
    double processor_time = 0;
    double wall_time = 0;
    long kilobytes = 0;
};

// Signal handlers are the process's, so their state cannot be a world's.
GuardOptions guard;
[[gnu::tls_model("initial-exec")]] thread_local Watch watch;

bool is_in_pattern() { return World::running() != nullptr || watch.loading != nullptr; }

// It allocates nothing, since the heap may be what broke.
template <class... Values>
[[noreturn]] void say_and_exit(fmt::format_string<const Values&...> form, const Values&... values) {
    std::array<char, 4096> line{};
    const auto size = fmt::format_to_n(line.data(), line.size(), form, values...).out - line.data();
    [[maybe_unused]] const ssize_t written = write(guard.descriptor, line.data(), static_cast<std::size_t>(size));
    _exit(2);
}

[[noreturn]] void report(const char* deed, const char* advice = "") {
    const World* world = World::running();
    if (world == nullptr) say_and_exit("{}: the pattern {} while its static objects were made\n", watch.loading, deed);
    if (const std::optional<Site> site = world->running_site())
        say_and_exit("{}:{}: frame {}: the pattern {} after this line{}\n", site->file, site->line, world->frame(),
                     deed, advice);
    say_and_exit("frame {}: the pattern {} outside its tasks{}\n", world->frame(), deed,
                 world->has_paths() ? ", perhaps in a path's function" : "");
}

[[noreturn]] void report_long_frame() {
    const World* world = World::running();
    if (world != nullptr && !world->running_site() && !world->has_paths())
        say_and_exit(
            "frame {}: it takes too long to move and collide {} bullets, {} actors and {} lasers; use fewer, or raise "
            "--patience\n",
            world->frame(), world->bullets().size(), world->pool(PoolKind::actors).size(),
            world->lasers().all().size());
    report("loops without awaiting", "; put co_await frames(1) in the loop, or raise --patience if it is only slow");
}

const char* deed_of(int signal) {
    switch (signal) {
        case SIGSEGV: return "crashed (segmentation fault)";
        case SIGBUS: return "crashed (bus error)";
        case SIGFPE: return "crashed (division by zero)";
        case SIGABRT: return "crashed (aborted)";
        default: return "crashed (illegal instruction)";
    }
}

void on_crash(int signal) {
    if (is_in_pattern()) report(deed_of(signal));
    std::signal(signal, SIG_DFL);
    raise(signal);
}

long peak_kilobytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

void on_tick(int signal) {
    if (!is_in_pattern() || watch.frame != World::frames_begun() || watch.kilobytes == 0) {
        watch = {watch.loading, World::frames_begun(), 0, 0, peak_kilobytes()};
        return;
    }
    (signal == SIGPROF ? watch.processor_time : watch.wall_time) += tick;
    if (watch.processor_time >= guard.patience || watch.wall_time >= guard.patience * wall_clock_leniency)
        report_long_frame();
    if (peak_kilobytes() - watch.kilobytes > max_growth_in_kilobytes)
        report("took gigabytes of memory without awaiting");
}

void handle(int signal, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    sigfillset(&action.sa_mask);
    sigaction(signal, &action, nullptr);
}

// A pattern that overflows the stack leaves no room there for the handler. A sanitizer may have made room already.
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

void guard_patterns(const GuardOptions& options) {
    guard = options;
    guard_this_thread();
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP}) handle(signal, on_crash);
    for (const int signal : {SIGPROF, SIGALRM}) handle(signal, on_tick);
    const timeval period{0, options.patience > 0 ? static_cast<suseconds_t>(tick * 1e6) : 0};
    const itimerval timer{period, period};
    for (const auto clock : {ITIMER_PROF, ITIMER_REAL}) setitimer(clock, &timer, nullptr);
}

void guard_this_thread() { thread_local const SignalStack stack; }

GuardOptions guard_options() { return guard; }

GuardedLoad::GuardedLoad(const char* file) { watch = {.loading = file}; }

GuardedLoad::~GuardedLoad() { watch = {}; }

}  // namespace argand
