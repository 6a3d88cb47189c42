#pragma once

#include <chrono>
#include <cstddef>
#include <span>
#include <utility>

#include "argand/platform/handle.hpp"

namespace argand {

/// One end of a two-way stream of bytes between two processes.
class Pipe {
public:
    Pipe() = default;
    /// Two connected ends. Give one to a Process as its input.
    [[nodiscard]] static std::pair<Pipe, Pipe> pair();
    /// The end that this program was given as its input. From then on its standard input is empty.
    [[nodiscard]] static Pipe take_standard_input();

    /// Waits until all is sent. False if the other end has gone. A crash handler may call it.
    [[nodiscard]] bool write(std::span<const std::byte> bytes) const;
    /// How many bytes it read. It is 0 if the other end has gone, or, without `wait`, if none have come.
    [[nodiscard]] std::size_t read(std::span<std::byte> bytes, bool wait);

    /// Whether `read` has found that the other end is gone.
    [[nodiscard]] bool is_closed() const { return closed_; }
    [[nodiscard]] const Handle& handle() const { return handle_; }

private:
    explicit Pipe(Handle handle) : handle_(std::move(handle)) {}

    Handle handle_;
    bool closed_ = false;
};

/// Returns when one of them has bytes to read or has lost its other end, or when the time is up.
void wait_for_any(std::span<const Pipe* const> pipes, std::chrono::milliseconds timeout);

}  // namespace argand
