#include "argand/host/guard.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <exception>

#include "argand/platform/crashes.hpp"
#include "argand/platform/environment.hpp"
#include "argand/world/world.hpp"

namespace argand {
namespace {

constexpr std::chrono::milliseconds tick_period(250);
// A sleeping loop takes no processor time, so the wall clock is watched too: more leniently, for busy machines.
constexpr double wall_clock_leniency = 4;
// Endless recursion through tasks would fill the memory before it used up our patience.
constexpr std::int64_t max_growth_in_bytes = std::int64_t{4} << 30;

constexpr const char* patience_variable = "ARGAND_PATIENCE";
constexpr const char* patience_name_variable = "ARGAND_PATIENCE_NAME";

// How long this thread has been seen within one frame.
struct FrameTimer {
    const char* loading = nullptr;
    const char* loading_advice = "";
    std::uint64_t frame = 0;
    double processor_time = 0;
    double wall_time = 0;
    std::int64_t memory_at_start = 0;
};

// The handlers are the process's, so their state cannot be a world's.
GuardOptions active_guard;
std::terminate_handler usual_terminate = nullptr;
[[gnu::tls_model("initial-exec")]] thread_local FrameTimer frame_timer;

bool is_in_pattern() { return World::running() != nullptr || frame_timer.loading != nullptr; }

// It allocates nothing, since the heap may be what broke.
template <class... Values>
[[noreturn]] void report_and_exit(fmt::format_string<const Values&...> form, const Values&... values) {
    std::array<char, 4096> line{};
    active_guard.report({line.data(), fmt::format_to_n(line.data(), line.size(), form, values...).out});
    std::_Exit(2);
}

[[noreturn]] void blame_pattern(const char* what_it_did, const char* advice = "") {
    const World* world = World::running();
    if (world == nullptr)
        report_and_exit("{}: the pattern {} while its static objects were made{}\n", frame_timer.loading, what_it_did,
                        frame_timer.loading_advice);
    if (const std::optional<Site> site = world->running_site())
        report_and_exit("{}:{}: frame {}: the pattern {} after this line{}\n", site->file, site->line, world->frame(),
                        what_it_did, advice);
    report_and_exit("frame {}: the pattern {} outside its tasks{}\n", world->frame(), what_it_did,
                    world->has_paths() ? ", perhaps in a path's function or a laser's shape" : "");
}

[[noreturn]] void report_long_frame() {
    const World* world = World::running();
    if (world != nullptr && !world->running_site() && !world->has_paths())
        report_and_exit(
            "frame {}: it takes too long to move and collide {} bullets, {} actors and {} lasers; use fewer, or raise "
            "{}\n",
            world->frame(), world->bullets().size(), world->pool(PoolKind::actors).size(), world->lasers().all().size(),
            active_guard.patience_name);
    std::array<char, 256> advice{};
    fmt::format_to_n(advice.data(), advice.size() - 1,
                     "; put co_await frames(1) in the loop, or raise {} if it is only slow",
                     active_guard.patience_name);
    blame_pattern("loops without awaiting", advice.data());
}

const char* description_of(Crash crash) {
    switch (crash) {
        case Crash::bad_address: return "crashed (segmentation fault)";
        case Crash::bus_error: return "crashed (bus error)";
        case Crash::division_by_zero: return "crashed (division by zero)";
        case Crash::aborted: return "crashed (aborted)";
        default: return "crashed (illegal instruction)";
    }
}

void on_crash(Crash crash) {
    if (is_in_pattern()) blame_pattern(description_of(crash));
}

// What a static object throws has nowhere to go, as when it names a missing file. A Fault says all that is needed.
[[noreturn]] void on_terminate() {
    try {
        if (const std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
    } catch (const Fault& fault) {
        report_and_exit("{}\n", std::string_view(fault.what()));
    } catch (const Error& error) {
        if (frame_timer.loading != nullptr)
            report_and_exit("{}: {}\n", frame_timer.loading, std::string_view(error.what()));
    } catch (...) {  // NOLINT(bugprone-empty-catch): the usual handler describes it.
    }
    usual_terminate();
    std::abort();
}

void on_tick(TickClock clock) {
    FrameTimer& timer = frame_timer;
    if (!is_in_pattern() || timer.frame != World::frames_begun() || timer.memory_at_start == 0) {
        timer = {timer.loading, timer.loading_advice, World::frames_begun(), 0, 0, peak_memory_bytes()};
        return;
    }
    (clock == TickClock::processor ? timer.processor_time : timer.wall_time) +=
        std::chrono::duration<double>(tick_period).count();
    if (timer.processor_time >= active_guard.patience || timer.wall_time >= active_guard.patience * wall_clock_leniency)
        report_long_frame();
    if (peak_memory_bytes() - timer.memory_at_start > max_growth_in_bytes)
        blame_pattern("took gigabytes of memory without awaiting");
}

}  // namespace

void guard_patterns(const GuardOptions& options) {
    active_guard = options;
    guard_this_thread();
    handle_crashes(on_crash);
    if (std::get_terminate() != on_terminate) usual_terminate = std::set_terminate(on_terminate);
    options.patience > 0 ? start_ticks(tick_period, on_tick) : stop_ticks();
}

void guard_this_thread() { reserve_crash_stack(); }

GuardOptions guard_options() { return active_guard; }

void export_guard_options() {
    set_environment(patience_variable, std::to_string(active_guard.patience));
    set_environment(patience_name_variable, active_guard.patience_name);
}

GuardOptions inherited_guard_options() {
    GuardOptions options;
    if (const std::string seconds = environment(patience_variable); !seconds.empty())
        options.patience = std::strtod(seconds.c_str(), nullptr);
    if (std::string name = environment(patience_name_variable); !name.empty()) options.patience_name = std::move(name);
    return options;
}

GuardedLoad::GuardedLoad(const char* file, const char* advice) { frame_timer = {file, advice}; }

GuardedLoad::~GuardedLoad() { frame_timer = {}; }

}  // namespace argand
