#pragma once

#include <cstdint>
#include <vector>

#include "argand/bullets/ref.hpp"

namespace argand {

struct WorldState;

/// Holds the bullets, the lasers' heads and their tasks still while time is stopped. The lasers see to the rest
/// themselves.
class TimeStop {
public:
    explicit TimeStop(WorldState& state) : state_(&state) {}

    /// For the frames that follow this one.
    void stop_for(int duration);
    /// Whether time stands still on the step that is under way, or else on the next.
    [[nodiscard]] bool is_on() const { return on_; }

    // The world's frame.
    void before_motion();
    void after_tasks();

private:
    void stop_newcomers();
    void stop(Ref body);
    void postpone_tasks();
    void resume();

    WorldState* state_;
    int until_ = 0;       // The last frame on which time stands still.
    int last_frame_ = 0;  // The last that has been run to its end.
    bool on_ = false;
    Ref last_bullet_;  // The youngest that has been stopped.
    std::vector<Ref> stopped_;
};

}  // namespace argand
