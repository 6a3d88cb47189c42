#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "argand/audio/voice.hpp"

namespace argand::audio {

/// In seconds. Anything quicker would click.
inline constexpr double shortest_fade = 0.01;

/// A gain that follows a quarter of a sine, so that one rising and one falling keep the power between them constant.
class Fade {
public:
    /// From silence, unless it takes no time.
    explicit Fade(double seconds) : progress_(seconds > 0 ? 0 : 1) { rise(seconds); }

    /// Each goes on from the present gain. `seconds` is the time for the whole way.
    void rise(double seconds) { step_ = step_for(seconds); }
    /// It never slows a fall that has begun.
    void fall(double seconds) { step_ = std::min(step_, -step_for(seconds)); }

    /// The gain for one more sample.
    float next() {
        progress_ = std::clamp(progress_ + step_, 0.0, 1.0);
        return static_cast<float>(progress_ == 1 ? 1 : std::sin(std::numbers::pi / 2 * progress_));
    }

    [[nodiscard]] bool is_falling() const { return step_ < 0; }
    [[nodiscard]] bool is_over() const { return is_falling() && progress_ == 0; }

private:
    static double step_for(double seconds) { return 1 / (std::max(seconds, shortest_fade) * sample_rate); }

    double progress_;
    double step_ = 0;
};

}  // namespace argand::audio
