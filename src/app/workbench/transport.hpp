#pragma once

#include <functional>

#include "app/workbench/model.hpp"
#include "player/window/clock.hpp"

namespace argand::app::workbench {

/// A range of frames, both ends included.
struct FrameRange {
    int first = 0;
    int last = 0;
};

/// Moves a model's frame as time passes.
class Transport {
public:
    static constexpr float slowest = 1.0F / 16, fastest = 16;

    explicit Transport(Model& model) : model_(model) {}

    bool playing = true;
    bool muted = false;
    float speed = 1;
    double slow_motion = 1;  ///< The speed that the pattern asks for. The two multiply.
    bool flying = false;     ///< Frames that are played take new input, and the input after them is dropped.
    std::optional<FrameRange> loop;

    /// Waits for a slow pattern, and at the end of the loop or the timeline starts again.
    void advance(Frames elapsed, const std::function<Input()>& controls);
    /// Pauses on that frame, or the nearest on the timeline. It ends flying, so that playing on replays the flight.
    void seek(int frame);
    /// Loops between two frames, in either order.
    void set_loop(int one, int other);
    [[nodiscard]] FrameRange range() const;

    /// How far to draw ahead of the picture, in frames.
    [[nodiscard]] double lead() const { return playing && !model_.is_seeking() ? clock_.lead() : 0; }

private:
    void step(const std::function<Input()>& controls);

    Model& model_;
    StepClock clock_;
};

}  // namespace argand::app::workbench
