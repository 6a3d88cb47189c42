// Running timed steps.

#include "argand/bullets/attendant.hpp"
#include "argand/bullets/timing.hpp"

namespace argand {
namespace {

using Op = Step::Op;

void set_terms(Motion& motion, Law law, cmplx acceleration, cmplx retention = 1) {
    motion.law = law;
    motion.set(term::acceleration, acceleration + cmplx());
    motion.set(term::retention, retention);
}

}  // namespace

void Attendant::set_steps(const Steps& steps, Site site) {
    const Scripts::Index script = steps.empty() ? Record::none : commons_.scripts.acquire(steps, commons_.types, site);
    Extra& own = extra();
    if (own.script != Record::none) commons_.scripts.release(own.script);
    const Pause* const pause = pool_.pause_of(&own);
    own.script = script;
    own.step_due = steps.empty() ? never : (pause != nullptr ? pause->since : commons_.frame);
    own.line = 0, own.loops = 0, own.mid_step = false, own.steps_replaced = true;
    if (pause != nullptr || steps.empty() || run_steps()) pool_.set_motion(seat_, motion_);
}

// Does what a line does as it begins. `extra.heading` follows each change, so that a bullet at rest can be turned.
[[gnu::always_inline]] inline void Attendant::begin_step(const Script::Line& line) {
    Motion& motion = motion_;
    const Step& step = line.step;
    const bool turns_at_once = step.op == Op::aim || step.op == Op::head || (step.op == Op::turn && step.count == 0);
    if (!is_free(motion.law) && !(turns_at_once && motion.law == Law::homing)) let_go();
    cmplx& heading = seat_.extra->heading;
    if (motion.vel != 0 && step.op != Op::turn) heading = cnormalize(motion.vel);
    // At rest, each turn to a direction would double the error in the heading's length.
    if (std::abs(length_squared(heading) - 1) > 1e-9) heading = cnormalize(heading);
    const auto turn_by = [&](cmplx rotation) {
        heading = heading * rotation;
        motion.vel = motion.vel * rotation + cmplx();
        if (motion.law != Law::linear && is_free(motion.law))
            motion.set(term::acceleration, motion.acceleration() * rotation + cmplx());
    };
    const double value = step.value.real();
    switch (step.op) {
        case Op::speed:
            if (step.count == 0) return motion.go_straight(heading * value + cmplx());
            return set_terms(motion, Law::accelerated, (heading * value - motion.vel) / step.count);
        case Op::turn:
            if (step.count == 0) return turn_by(line.rotation);
            if (motion.vel == 0) turn_by(cdir(value));
            [[fallthrough]];
        case Op::curve: return set_terms(motion, Law::curved, 0, line.rotation);
        case Op::aim:
            commons_.player_last_read = commons_.frame;
            return turn_by(direction(motion.pos, commons_.player) * line.rotation * conj(heading));
        case Op::head: return turn_by(line.rotation * conj(heading));
        case Op::thrust: return set_terms(motion, Law::accelerated, heading * value);
        case Op::fall: motion.vel = motion.vel + step.value / 2; return set_terms(motion, Law::accelerated, step.value);
        default: return;
    }
}

bool Attendant::run_steps() {
    Extra& own = *seat_.extra;
    const std::span<const Script::Line> lines = commons_.scripts[own.script].lines;
    while (own.line < lines.size()) {
        const Script::Line& line = lines[own.line];
        const Step& step = line.step;
        if (std::exchange(own.mid_step, false)) {
            if (step.op == Op::speed || step.op == Op::turn) {
                let_go();
                motion_.go_straight(step.op == Op::speed ? own.heading * step.value.real() + cmplx() : motion_.vel);
            }
        } else if (step.op == Op::loop) {
            own.loops = own.loops + 1 < step.count ? own.loops + 1 : 0;
            own.line = own.loops > 0 ? line.again : static_cast<std::uint8_t>(own.line + 1);
            continue;
        } else if (step.op == Op::vanish) {
            return pool_.kill(seat_.slot), false;
        } else {
            if (step.op == Op::color)
                pool_.set_color(seat_.slot, step.color);
            else if (step.op == Op::type)
                pool_.restyle(seat_, commons_.types.find(*step.type, pool_.site(seat_.record)));
            else if (step.op != Op::wait)
                begin_step(line);
            own.mid_step = step.count > 0;
            own.step_due = later(commons_.frame, step.count);
            if (own.mid_step) return true;
        }
        ++own.line;
    }
    commons_.scripts.release(std::exchange(own.script, Record::none));
    own.step_due = never;
    return true;
}

}  // namespace argand
