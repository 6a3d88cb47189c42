#pragma once

#include <coroutine>
#include <cstdint>
#include <memory>

#include "argand/base/error.hpp"
#include "argand/math/random.hpp"

namespace argand {

class Closure;
struct Promise;
struct RaceState;

/// What tasks wait on. The scheduler gives it no meaning beyond equality.
enum class WaitKey : std::uint64_t { none = 0 };

/// A member of a circular list, or the list's head.
struct FiberLink {
    FiberLink* next = this;
    FiberLink* previous = this;

    FiberLink() = default;
    FiberLink(const FiberLink&) = delete;
    FiberLink& operator=(const FiberLink&) = delete;

    [[nodiscard]] bool alone() const { return next == this; }
    void unlink() {
        previous->next = next;
        next->previous = previous;
        next = previous = this;
    }
    /// Puts this lone link ahead of `other`: at the end of the list, if `other` is its head.
    void link_before(FiberLink& other) {
        next = &other;
        previous = other.previous;
        previous->next = other.previous = this;
    }
    /// Moves all the members of `list` to the end of this list.
    void take(FiberLink& list) {
        if (list.alone()) return;
        previous->next = list.next;
        list.next->previous = previous;
        previous = list.previous;
        previous->next = this;
        list.next = list.previous = &list;
    }
};

/// Why a coroutine last suspended.
enum class Suspension : std::uint8_t { frames, call, done, key, race };

/// A started task: a stack of coroutines, its place in the family tree, and what it waits for.
struct Fiber : FiberLink {
    std::coroutine_handle<Promise> top;
    std::uint32_t due = 0;  ///< The frame on which to wake.
    Suspension waits_for = Suspension::call;
    bool running = false;
    bool cancelled = false;
    WaitKey key = WaitKey::none;

    std::uint64_t serial = 0;  ///< 0 once it has ended.
    Fiber* parent = nullptr;
    Fiber* children = nullptr;
    Fiber* sibling = nullptr;
    Fiber** pointed_from = nullptr;
    Closure* closure = nullptr;
    std::shared_ptr<RaceState> race;  ///< The one that its end decides, if any.
    Rng rng;
    Rng seeds;  ///< For its children, so that neither drawing nor spawning disturbs the other.
};

}  // namespace argand
