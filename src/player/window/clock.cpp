#include "player/window/clock.hpp"

#include <algorithm>
#include <cmath>

namespace argand::app {
namespace {

constexpr double max_speed_error = 0.01;
// In refreshes. It is over a half, so that a time near the midpoint does not flip between no refresh and two.
constexpr double max_jitter = 0.75;
// Advances by whole steps, after which a lead that is left from another screen or speed is made up.
constexpr int settling = 120;

Frames refresh_period(int hertz) { return Frames(60.0 / hertz); }

}  // namespace

Frames RefreshClock::advance(std::chrono::nanoseconds elapsed, int hertz) {
    const double due = (behind_ += elapsed) / refresh_period(hertz);
    const Frames shown = refresh_period(hertz) * (std::abs(due - 1) < max_jitter ? 1 : std::max(std::round(due), 0.0));
    const Frames forgiven = max_speed_error * Frames(elapsed);
    behind_ -= shown;
    behind_ -= std::clamp(behind_, -forgiven, forgiven);
    return shown;
}

int StepClock::advance(Frames elapsed) {
    whole_in_a_row_ = elapsed.count() == std::floor(elapsed.count()) ? std::min(whole_in_a_row_ + 1, settling) : 0;
    if (whole_in_a_row_ == settling) lead_ = std::ceil(lead_);
    const double owed = lead_ + elapsed.count();
    const double due = std::floor(owed + 1e-9);  // Twelfths of a step must add up to a whole one.
    lead_ = std::max(owed - due, 0.0);
    return static_cast<int>(std::min<double>(due, max_steps));
}

int pacing_hertz(int reported) {
    if (reported < 20) return 60;
    const int multiple = (reported + 15) / 30 * 30;
    return std::abs(reported - multiple) <= 1 ? multiple : reported;
}

// The wait is a thousandth short of a refresh, so that it cannot fall behind a screen that runs a little fast.
std::chrono::steady_clock::time_point next_draw(std::chrono::steady_clock::time_point last,
                                                std::chrono::steady_clock::time_point now, int hertz) {
    const Frames period = refresh_period(hertz);
    return now - last > 0.92 * period ? now : last + std::chrono::round<std::chrono::nanoseconds>(0.999 * period);
}

}  // namespace argand::app
