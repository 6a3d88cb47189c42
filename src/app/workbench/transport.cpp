#include "app/workbench/transport.hpp"

#include <algorithm>
#include <cmath>

namespace argand::app::workbench {

void Transport::advance(Frames elapsed, const std::function<Input()>& controls) {
    if (!playing || model_.is_seeking()) return;
    // The clock caps its steps, so fast play is several turns at a lower speed.
    const int turns = static_cast<int>(std::ceil(speed));
    const Frames turn = elapsed * (slow_motion * double{speed} / turns);
    for (int taken = 0; taken < turns; ++taken)
        for (int steps = clock_.advance(turn); steps > 0 && playing; --steps) step(controls);
}

void Transport::step(const std::function<Input()>& controls) {
    const bool is_at_end = model_.frame >= range().last;
    if (is_at_end && flying) {
        playing = false;  // Starting again would fly over the flight just made.
    } else if (is_at_end || model_.frame < range().first) {
        model_.frame = range().first;
    } else {
        if (flying) model_.run.inputs.resize(static_cast<std::size_t>(model_.frame));
        if (flying) model_.run.inputs.push_back(controls());
        ++model_.frame;
    }
}

void Transport::seek(int frame) {
    playing = flying = false;
    model_.frame = std::clamp(frame, 0, model_.last_frame);
}

void Transport::set_loop(int one, int other) {
    loop = one == other ? std::nullopt : std::optional(FrameRange{std::min(one, other), std::max(one, other)});
}

FrameRange Transport::range() const {
    const FrameRange wanted = loop.value_or(FrameRange{0, model_.last_frame});
    return {std::min(wanted.first, model_.last_frame), std::min(wanted.last, model_.last_frame)};
}

}  // namespace argand::app::workbench
