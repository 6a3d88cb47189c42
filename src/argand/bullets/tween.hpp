#pragma once

#include <algorithm>
#include <limits>

namespace argand {

/// A number that goes evenly from one value to another, and stays there. It is worked out only when it is read, so it
/// costs nothing on a frame.
template <class Number>
struct Tween {
    Number from = 1;
    Number to = 1;
    int start = 0;
    int duration = 0;

    [[nodiscard]] bool is_over(int frame) const { return frame - start >= duration; }
    [[nodiscard]] double at(int frame) const {
        return is_over(frame) ? double{to} : from + (double{to} - from) * (frame - start) / duration;
    }
};

/// A body's alpha while it is `Look::faded`, and its scale while its record says that it is growing.
struct Tweens {
    Tween<double> alpha{};
    Tween<float> scale{};  ///< Times its type's.
    int halted_at = std::numeric_limits<int>::max();

    /// The frame by which they go.
    [[nodiscard]] int own_frame(int frame) const { return std::min(frame, halted_at); }
    void resume(int frame) {
        const int lost = frame - own_frame(frame);
        alpha.start += lost, scale.start += lost, halted_at = std::numeric_limits<int>::max();
    }
};

}  // namespace argand
