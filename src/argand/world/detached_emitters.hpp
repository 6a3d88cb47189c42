#pragma once

#include <vector>

#include "argand/world/body.hpp"

namespace argand {

struct WorldState;

/// The unseen actors to which detached tasks are bound. Each keeps to the body whose task started it, stays where that
/// dies, and goes once it has neither a task nor a follower.
class DetachedEmitters {
public:
    explicit DetachedEmitters(WorldState& state) : state_(&state) {}

    [[nodiscard]] Actor add(Body source);
    void kill_all();
    void before_motion();

private:
    struct Entry {
        Actor actor;
        Body source;
    };

    WorldState* state_;
    std::vector<Entry> entries_;
};

}  // namespace argand
