#pragma once

#include <chrono>
#include <cstdint>

// Handlers that interrupt a thread wherever it is. They may take no lock and no memory, and there is one of each
// kind for the whole process.
namespace argand {

enum class Crash { bad_address, bus_error, division_by_zero, aborted, illegal_instruction };

/// From now on `handler` runs on any thread that crashes. If it returns, the crash takes its usual course.
void handle_crashes(void (*handler)(Crash));

/// Sets memory aside so that the handler can also run when this thread has overflowed its stack.
void reserve_crash_stack();

enum class TickClock { processor, wall };

/// Calls `handler` once every `period` by each clock. The processor's ticks go to threads that are using it.
void start_ticks(std::chrono::microseconds period, void (*handler)(TickClock));
void stop_ticks();

/// The most memory that this process has held at once. A handler may call it.
[[nodiscard]] std::int64_t peak_memory_bytes();

}  // namespace argand
