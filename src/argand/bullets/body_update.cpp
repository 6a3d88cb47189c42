#include "argand/bullets/body_update.hpp"

#include <fmt/format.h>

#include "argand/bullets/timing.hpp"

namespace argand {
namespace {

void require_finite(cmplx value, const char* field, Site site) {
    if (!is_finite(value))
        throw Fault(site, fmt::format("the {} of a bullet fired here is no longer finite ({}, {})", field, value.real(),
                                      value.imag()));
}

}  // namespace

void BodyUpdate::update_all(PoolStore& pool, std::span<const Slot> slots) {
    pool.visit_bodies(slots, std::identity(), [&](Slot slot) {
        if (pool[slot].alive()) BodyUpdate(pool, slot).update();
    });
}

[[gnu::always_inline]] inline void BodyUpdate::update() {
    const int frame = shared_.frame;
    const ColdState* const own = body_.cold;
    if (Pause* const pause = pool_.pause_of(own)) {
        const bool halts = pause->halts();
        if (pause->goal) reach_goal(*pause);
        if (halts) return update_paused(*pause);
    }
    if ((own != nullptr ? own->expires : body_.block.due[body_.row]) <= frame) return pool_.kill(body_.slot);

    if (!is_finite(motion_.pos + motion_.vel)) [[unlikely]] {
        require_finite(motion_.pos, "position", pool_.site(body_.record));
        require_finite(motion_.vel, "velocity", pool_.site(body_.record));
    }
    if (frame % flush_period == 0 && motion_.law >= Law::damped) flush_negligible();
    if (motion_.law == Law::arrive && motion_.terms[term::frames_left] <= 0) arrive();
    if (own != nullptr && own->step_due <= frame && !run_steps()) return;
    should_cull() ? pool_.remove(body_.slot) : pool_.place(body_, motion_);
}

SplitStep BodyUpdate::meet_edges(cmplx step) {
    ColdState& own = *body_.cold;
    Pause* const pause = pool_.pause_of(&own);
    if (pause != nullptr) reach_goal(*pause);  // Nothing else moves a paused body.
    SplitStep legs =
        argand::meet_edges({motion_, own.edges, own.heading}, step, {shared_.field, body_.block.bucket.margin()});
    if (legs.size() > 1 && motion_.law != Law::homing) stop_following();
    if (pause != nullptr)
        pool_.set_motion(body_, motion_);
    else if (legs.size() > 1)
        pool_.place(body_, motion_);
    return legs;
}

void BodyUpdate::reach_goal(Pause& pause) {
    ColdState& own = *body_.cold;
    const cmplx step = pool_.vel(body_.record);
    motion_ = pool_.after_move_to(own);
    if (motion_.vel == 0 && step != 0) own.heading = cnormalize(step);
    pause.goal.reset();
    if (!pause.halts()) end_pause();
}

void BodyUpdate::end_pause() {
    ColdState& own = *body_.cold;
    shared_.pauses.release(std::exchange(own.pause, Record::none));
    if (shared_.anchors[own.follows].lost) pool_.orphan(&own, motion_);
}

void BodyUpdate::update_paused(Pause& pause) {
    if (pause.stopped_at != never) return pool_.set_motion(body_, motion_);
    if (should_cull()) return pool_.remove(body_.slot);
    if (pause.unborn_until <= shared_.frame) {
        pause.unborn_until = never;
        body_.record.look.flags &= static_cast<std::uint8_t>(~Look::warning);
        body_.block.tags[body_.row] &= ~tag::unborn;
    }
    resume_if_free();
}

void BodyUpdate::resume_if_free() {
    ColdState& own = cold();
    Pause& pause = shared_.pauses[own.pause];
    if (pause.halts()) return pool_.set_motion(body_, motion_);
    const int lost = shared_.frame - std::exchange(pause.since, shared_.frame);
    own.expires = later(own.expires, lost);
    own.step_due = later(own.step_due, lost);
    if (has_tweens(body_.record)) pool_.tweens(body_.slot).resume(shared_.frame);
    const bool has_goal = pause.goal.has_value();
    if (!has_goal) end_pause();
    if (own.step_due <= shared_.frame && !run_steps()) return;
    has_goal ? pool_.set_motion(body_, motion_) : pool_.place(body_, motion_);
}

void BodyUpdate::flush_negligible() {
    const auto flushed = [](double x) { return is_negligible(x) ? 0 : x; };
    const cmplx vel(flushed(motion_.vel.real()), flushed(motion_.vel.imag()));
    if (vel == 0 && motion_.vel != 0) cold().heading = cnormalize(motion_.vel);
    motion_.vel = vel;
    motion_.pos = {flushed(motion_.pos.real()), flushed(motion_.pos.imag())};
    if (decays_locally(motion_.law))
        for (std::size_t column = term::offset; column < term::push; ++column)
            motion_.terms[column] = flushed(motion_.terms[column]);
}

void BodyUpdate::arrive() {
    const cmplx heading = pool_.heading(body_.record), goal = motion_.get(term::goal);
    cold().heading = heading;
    stop_following();
    motion_.go_straight(0);
    motion_.pos = goal;
}

[[gnu::always_inline]] inline bool BodyUpdate::should_cull() {
    const double margin = body_.block.bucket.margin();
    if (within_field(shared_.field, motion_.pos, margin) || (body_.block.tags[body_.row] & tag::keep) != 0) {
        if (body_.cold != nullptr) body_.cold->left_at = never;
        return false;
    }
    const int frame = shared_.frame;
    const int absence = body_.cold != nullptr && body_.cold->left_at != never ? frame - body_.cold->left_at : 0;
    if (absence >= max_frames_off_field) return true;
    if (absence % return_check_period == 0) {
        const double grown = std::max(margin, margins[body_.extent.size]);  // A step may just have changed its type.
        if (!within_field(shared_.field, motion_.pos, grown) && !pool_.may_return(body_.record, motion_, grown))
            return true;
    }
    cold().left_at = frame - absence;
    return false;
}

}  // namespace argand
