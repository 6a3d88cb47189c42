#pragma once

#include <span>

#include "argand/bullets/pool.hpp"

namespace argand {

/// Works on one body's motion outside its row: timed steps, edges, arrival, the end of a pause, and absence.
class Attendant {
public:
    [[gnu::always_inline]] Attendant(Pool& pool, Slot slot)
        : pool_(pool), commons_(*pool.commons_), seat_(pool.seat(slot)), motion_(pool.motion(seat_)) {}

    /// Does all that can befall these bodies beyond their kernels. Doing it twice on a frame, or with no cause,
    /// changes nothing. Some may be dead.
    static void attend_to(Pool& pool, std::span<const Slot> slots);
    /// Bounces or wraps it, after a step that has ended off the field, and gives the legs of that step.
    SplitStep meet_edges(cmplx step);
    /// Replaces its steps, and runs those that take no time.
    void set_steps(const Steps& steps, Site site);
    /// Ends its pause, unless it is still frozen or unborn.
    void resume_if_free();

private:
    void attend();
    void attend_paused(Pause& pause);
    void flush_negligible();
    void arrive();
    /// Keeps track of how long it has been off the field, and says whether it must go.
    bool outstays();
    /// Runs lines until one takes time. It returns false when the body has vanished.
    bool run_steps();
    void begin_step(const Script::Line& line);

    Extra& extra() { return *(seat_.extra != nullptr ? seat_.extra : seat_.extra = &pool_.extra(seat_.slot)); }
    void let_go() { pool_.let_go(seat_.extra, motion_); }

    Pool& pool_;
    Commons& commons_;
    Pool::Seat seat_;
    Motion motion_;
};

}  // namespace argand
