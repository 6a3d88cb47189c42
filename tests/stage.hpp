#pragma once

// What the tests of the simulation share. They drive a World directly, below the testing kit.

#include <string>

#include "argand/testing.hpp"
#include "argand/world/world.hpp"

namespace argand::test {

/// Where the emitter starts by default.
inline constexpr cmplx origin(240, 140);

/// A world with no pattern, whose context the test uses between frames.
struct Stage {
    World world;
    Context ctx = world.context();

    explicit Stage(Setup setup = {}) : world([](Context) -> Task { co_return; }, std::move(setup)) {}

    void run(int count, Input input = {}) {
        while (count-- > 0) world.step(input);
    }
    /// The frame on which a body goes, or `forever` if it outlasts `limit`.
    int last_frame_of(Body body, int limit = 2000) {
        while (body.alive() && world.frame() < limit) world.step();
        return body.alive() ? forever : world.frame();
    }
};

inline bool close(cmplx a, cmplx b, double tolerance = 1e-9) { return std::abs(a - b) <= tolerance; }

/// The message of the Error that `action` throws, or "no error".
template <class Action>
std::string error_of(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

inline bool says(const std::string& message, const std::string& part) {
    UNSCOPED_INFO(message);
    return message.contains(part);
}

}  // namespace argand::test
