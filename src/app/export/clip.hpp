#pragma once

#include <vector>

#include "app/export/footage.hpp"

namespace argand::app {

/// The frames from `first` to `last`, shown in real time at `fps` pictures a second. Slow motion lengthens it.
class Clip {
public:
    /// Runs the footage to `last`.
    Clip(Footage& footage, int first, int last, int fps);

    [[nodiscard]] int fps() const { return fps_; }
    [[nodiscard]] int pictures() const;
    /// In frames of the footage.
    [[nodiscard]] double time_of(int picture) const;

private:
    /// The footage goes at `speed` from `frame` on, which shows so many `ticks`, or 60ths of a second, into the clip.
    struct Pace {
        int frame;
        double ticks;
        double speed;

        [[nodiscard]] double ticks_at(int later) const { return ticks + (later - frame) / speed; }
    };

    int last_;
    int fps_;
    std::vector<Pace> paces_;
};

}  // namespace argand::app
