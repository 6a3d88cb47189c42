#pragma once

#include "argand/math/cmplx.hpp"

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

}  // namespace argand
