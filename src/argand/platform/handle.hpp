#pragma once

#include <utility>

namespace argand {

/// Owns something that the system has opened for us, such as a file or a pipe. Only this folder looks inside.
class Handle {
public:
    using Native = int;

    Handle() = default;
    explicit Handle(Native native) : native_(native) {}
    Handle(Handle&& other) noexcept : native_(std::exchange(other.native_, none)) {}
    Handle& operator=(Handle other) noexcept {
        std::swap(native_, other.native_);
        return *this;
    }
    ~Handle();

    explicit operator bool() const { return native_ != none; }
    [[nodiscard]] Native native() const { return native_; }

private:
    static constexpr Native none = -1;
    Native native_ = none;
};

}  // namespace argand
