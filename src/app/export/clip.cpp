#include "app/export/clip.hpp"

#include <algorithm>
#include <iterator>

namespace argand::app {

Clip::Clip(Footage& footage, int first, int last, int fps) : last_(last), fps_(fps), paces_{{first, 0, 1}} {
    footage.skim(first, last, [&](int frame, double speed) {
        if (speed != paces_.back().speed) paces_.push_back({frame, paces_.back().ticks_at(frame), speed});
    });
}

int Clip::pictures() const { return static_cast<int>(paces_.back().ticks_at(last_) * fps_ / 60 + 1e-6) + 1; }

double Clip::time_of(int picture) const {
    const double ticks = picture * 60.0 / fps_;
    const Pace& pace = *std::prev(std::ranges::upper_bound(paces_, ticks, {}, &Pace::ticks));
    return std::min<double>(pace.frame + (ticks - pace.ticks) * pace.speed, last_);
}

}  // namespace argand::app
