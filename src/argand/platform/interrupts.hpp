#pragma once

namespace argand {

/// Holds back one Ctrl-C, kill or hang-up until it is destroyed, so that objects made after it are destroyed first.
/// A second one ends the program at once.
class InterruptDeferral {
public:
    InterruptDeferral();
    InterruptDeferral(const InterruptDeferral&) = delete;
    InterruptDeferral& operator=(const InterruptDeferral&) = delete;
    ~InterruptDeferral();

    /// Whether one is being held back, so that the work should stop.
    [[nodiscard]] static bool is_pending();
};

}  // namespace argand
