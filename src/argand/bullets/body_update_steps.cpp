// Running timed steps.

#include "argand/bullets/body_update.hpp"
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

void BodyUpdate::set_steps(const Steps& steps, Site site) {
    const StepPrograms::Index program =
        steps.empty() ? Record::none : shared_.programs.acquire(steps, shared_.types, site);
    ColdState& own = cold();
    if (own.program != Record::none) shared_.programs.release(own.program);
    const Pause* const pause = pool_.pause_of(&own);
    const bool halted = pause != nullptr && pause->halts();
    own.program = program;
    own.step_due = steps.empty() ? never : (halted ? pause->since : shared_.frame);
    own.line = 0, own.loops = 0, own.mid_step = false, own.steps_replaced = true;
    if (halted || steps.empty() || run_steps()) pool_.set_motion(body_, motion_);
}

// Does what a line does as it begins. `cold.heading` follows each change, so that a bullet at rest can be turned.
[[gnu::always_inline]] inline void BodyUpdate::begin_step(const StepProgram::Line& line) {
    Motion& motion = motion_;
    const Step& step = line.step;
    const bool turns_at_once = step.op == Op::aim || step.op == Op::head || (step.op == Op::turn && step.count == 0);
    if (!is_free(motion.law) && !(turns_at_once && motion.law == Law::homing)) stop_following();
    cmplx& heading = body_.cold->heading;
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
            shared_.player_last_read = shared_.frame;
            return turn_by(direction(motion.pos, shared_.player) * line.rotation * conj(heading));
        case Op::head: return turn_by(line.rotation * conj(heading));
        case Op::thrust: return set_terms(motion, Law::accelerated, heading * value);
        case Op::fall: motion.vel = motion.vel + step.value / 2; return set_terms(motion, Law::accelerated, step.value);
        default: return;
    }
}

void BodyUpdate::change_look(const Step& step) {
    if (step.op == Op::color) return pool_.set_color(body_.slot, step.color);
    if (step.op == Op::fade) return pool_.fade(body_.slot, step.value.real(), step.count);
    const Site site = pool_.site(body_.record);
    if (step.op == Op::grow) return pool_.grow(body_, step.value.real(), step.count, site);
    pool_.restyle(body_, shared_.types.find(*step.type, site));
}

void BodyUpdate::set_dir(cmplx dir) {
    cold();
    begin_step({.step = then::head(dir), .rotation = cnormalize(dir)});
    const cmplx heading = body_.cold->heading;
    pool_.set_motion(body_, motion_);
    body_.cold->heading = heading;  // At rest, `set_motion` has put back the old one.
}

bool BodyUpdate::run_steps() {
    ColdState& own = *body_.cold;
    const std::span<const StepProgram::Line> lines = shared_.programs[own.program].lines;
    while (own.line < lines.size()) {
        const StepProgram::Line& line = lines[own.line];
        const Step& step = line.step;
        if (std::exchange(own.mid_step, false)) {
            if (step.op == Op::speed || step.op == Op::turn) {
                stop_following();
                motion_.go_straight(step.op == Op::speed ? own.heading * step.value.real() + cmplx() : motion_.vel);
            }
        } else if (step.op == Op::loop) {
            own.loops = own.loops + 1 < step.count ? own.loops + 1 : 0;
            own.line = own.loops > 0 ? line.again : static_cast<std::uint8_t>(own.line + 1);
            continue;
        } else if (step.op == Op::vanish) {
            return pool_.kill(body_.slot), false;
        } else {
            if (step.op >= Op::type)
                change_look(step);
            else if (step.op != Op::wait)
                begin_step(line);
            own.mid_step = line.waits;
            own.step_due = later(shared_.frame, step.count);
            if (own.mid_step) return true;
        }
        ++own.line;
    }
    shared_.programs.release(std::exchange(own.program, Record::none));
    own.step_due = never;
    return true;
}

}  // namespace argand
