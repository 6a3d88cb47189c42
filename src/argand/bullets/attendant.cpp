#include "argand/bullets/attendant.hpp"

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

void Attendant::attend_to(Pool& pool, std::span<const Slot> slots) {
    pool.visit_bodies(slots, std::identity(), [&](Slot slot) {
        if (pool[slot].alive()) Attendant(pool, slot).attend();
    });
}

[[gnu::always_inline]] inline void Attendant::attend() {
    const int frame = commons_.frame;
    const Extra* const own = seat_.extra;
    if (Pause* const pause = pool_.pause_of(own)) return attend_paused(*pause);
    if ((own != nullptr ? own->expires : seat_.block.due[seat_.row]) <= frame) return pool_.kill(seat_.slot);

    if (!is_finite(motion_.pos + motion_.vel)) [[unlikely]] {
        require_finite(motion_.pos, "position", pool_.site(seat_.record));
        require_finite(motion_.vel, "velocity", pool_.site(seat_.record));
    }
    if (frame % flush_period == 0 && motion_.law >= Law::damped) flush_negligible();
    if (motion_.law == Law::arrive && motion_.terms[term::frames_left] <= 0) arrive();
    if (own != nullptr && own->step_due <= frame && !run_steps()) return;
    outstays() ? pool_.remove(seat_.slot) : pool_.place(seat_, motion_);
}

SplitStep Attendant::meet_edges(cmplx step) {
    Extra& own = *seat_.extra;
    SplitStep legs = argand::meet_edges({motion_, own.edges, own.heading}, step, seat_.block.bucket.margin());
    if (legs.size() > 1) {
        if (motion_.law != Law::homing) let_go();
        pool_.place(seat_, motion_);
    }
    return legs;
}

void Attendant::attend_paused(Pause& pause) {
    if (outstays()) return pool_.remove(seat_.slot);
    if (pause.unborn_until <= commons_.frame) {
        pause.unborn_until = never;
        seat_.record.look.flags &= static_cast<std::uint8_t>(~Look::warning);
        seat_.block.tags[seat_.row] &= ~tag::unborn;
    }
    resume_if_free();
}

void Attendant::resume_if_free() {
    Extra& own = extra();
    const Pause& pause = commons_.pauses[own.pause];
    if (pause.frozen || pause.unborn_until != never) return pool_.set_motion(seat_, motion_);
    own.expires = later(own.expires, commons_.frame - pause.since);
    own.step_due = later(own.step_due, commons_.frame - pause.since);
    commons_.pauses.release(std::exchange(own.pause, Record::none));
    if (commons_.anchors[own.follows].lost) pool_.orphan(&own, motion_);
    if (own.step_due <= commons_.frame && !run_steps()) return;
    pool_.place(seat_, motion_);
}

void Attendant::flush_negligible() {
    const auto flushed = [](double x) { return is_negligible(x) ? 0 : x; };
    const cmplx vel(flushed(motion_.vel.real()), flushed(motion_.vel.imag()));
    if (vel == 0 && motion_.vel != 0) extra().heading = cnormalize(motion_.vel);
    motion_.vel = vel;
    motion_.pos = {flushed(motion_.pos.real()), flushed(motion_.pos.imag())};
    if (decays_locally(motion_.law))
        for (std::size_t column = term::offset; column < term::push; ++column)
            motion_.terms[column] = flushed(motion_.terms[column]);
}

void Attendant::arrive() {
    const cmplx heading = pool_.heading(seat_.record), goal = motion_.get(term::goal);
    extra().heading = heading;
    let_go();
    motion_.go_straight(0);
    motion_.pos = goal;
}

[[gnu::always_inline]] inline bool Attendant::outstays() {
    const double margin = seat_.block.bucket.margin();
    if (on_field(motion_.pos, margin) || (seat_.block.tags[seat_.row] & tag::keep) != 0) {
        if (seat_.extra != nullptr) seat_.extra->left_at = never;
        return false;
    }
    const int frame = commons_.frame;
    const int absence = seat_.extra != nullptr && seat_.extra->left_at != never ? frame - seat_.extra->left_at : 0;
    if (absence >= longest_absence) return true;
    if (absence % absence_check_period == 0) {
        const double grown = std::max(margin, margins[seat_.bulk.size]);  // A step may just have changed its type.
        if (!on_field(motion_.pos, grown) && !pool_.may_return(seat_.record, motion_, grown)) return true;
    }
    extra().left_at = frame - absence;
    return false;
}

}  // namespace argand
