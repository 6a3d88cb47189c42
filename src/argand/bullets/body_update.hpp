#pragma once

#include <span>

#include "argand/bullets/pool_store.hpp"

namespace argand {

/// The scalar update of one body, for all that its kernel does not do: timed steps, edges, arrival, the end of a pause,
/// and culling.
class BodyUpdate {
public:
    [[gnu::always_inline]] BodyUpdate(PoolStore& pool, Slot slot)
        : pool_(pool), shared_(*pool.shared_), body_(pool.access(slot)), motion_(pool.motion(body_)) {}

    /// Updates these bodies, of which some may be dead. Updating one twice on a frame, or needlessly, changes nothing.
    static void update_all(PoolStore& pool, std::span<const Slot> slots);
    /// Bounces or wraps it, after a step that has ended off the field, and gives the legs of that step.
    SplitStep meet_edges(cmplx step);
    /// Replaces its steps, and runs those that take no time.
    void set_steps(const Steps& steps, Site site);
    void set_dir(cmplx dir);
    /// Lets its time go on, unless its pause still halts it.
    void resume_if_free();

private:
    void update();
    void update_paused(Pause& pause);
    /// Takes up its own motion again, after the step that `move_to` asked for.
    void reach_goal(Pause& pause);
    void end_pause();
    void flush_negligible();
    void arrive();
    /// Keeps track of how long it has been off the field, and says whether to cull it.
    bool should_cull();
    /// Runs lines until one takes time. It returns false when the body has vanished.
    bool run_steps();
    void begin_step(const StepProgram::Line& line);
    void change_look(const Step& step);

    ColdState& cold() { return *(body_.cold != nullptr ? body_.cold : body_.cold = &pool_.cold(body_.slot)); }
    void stop_following() { pool_.stop_following(body_.cold, motion_); }

    PoolStore& pool_;
    PoolShared& shared_;
    PoolStore::BodyAccess body_;
    Motion motion_;
};

}  // namespace argand
