#pragma once

#include <chrono>

// Frame pacing. Nothing here reads a clock or a screen: times go in, and steps come out.
namespace argand::app {

/// Time, counted in steps of the simulation.
using Frames = std::chrono::duration<double, std::ratio<1, 60>>;

/// Rounds real time to whole refreshes of the screen, since that is when pictures are seen. So the jitter of a loop's
/// timing never shows, and a screen that is within 1% of its stated rate sets the pace.
class RefreshClock {
public:
    /// How far to move the picture on, when `elapsed` more time has passed on a screen that states `hertz`.
    Frames advance(std::chrono::nanoseconds elapsed, int hertz);

private:
    Frames behind_{};  // Real time that has not been shown yet. It may be negative.
};

/// Turns time into 60 steps a second, however often the screen is drawn.
class StepClock {
public:
    /// After a longer stall the game slows down, rather than jump to where the player has not seen it go.
    static constexpr int max_steps = 6;

    /// The number of steps that fall due when `elapsed` more time has passed. While it comes in whole steps, as on a
    /// 60 Hz screen, there is no lead.
    int advance(Frames elapsed);

    /// From 0 to 1: how much of the time to the next step has passed.
    [[nodiscard]] double lead() const { return lead_; }

private:
    double lead_ = 0;
    int whole_in_a_row_ = 0;
};

/// The rate to pace by, given what a screen reports: a whole number that may be one off, or 0 if it is unknown.
[[nodiscard]] int pacing_hertz(int reported);

/// When to begin the next picture, if the last was begun at `last` and is done at `now`. It never delays a driver that
/// waits for the screen, and keeps one that does not to the screen's rate.
[[nodiscard]] std::chrono::steady_clock::time_point next_draw(std::chrono::steady_clock::time_point last,
                                                              std::chrono::steady_clock::time_point now, int hertz);

}  // namespace argand::app
