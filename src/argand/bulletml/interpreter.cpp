#include "argand/bulletml/interpreter.hpp"

#include <fmt/format.h>

#include <utility>

namespace argand::bulletml {
namespace {

using Op = Instruction::Op;

// Half a year of frames: as good as endless, and still safe to add to a frame.
constexpr double longest_wait = 1e9;

int whole_frames(double count) { return static_cast<int>(clamp(count, -longest_wait, longest_wait)); }

int later(int frame, int count) { return static_cast<int>(std::min<std::int64_t>(std::int64_t{frame} + count, never)); }

[[noreturn, gnu::noinline]] void not_finite(Site site, double number) {
    throw Fault(site, fmt::format("the value is not finite ({})", std::isnan(number) ? Thread::unset : number));
}

[[noreturn, gnu::noinline]] void over_budget(Site site, Op op, std::size_t limit, const char* what) {
    const bool calls = op == Op::call || op == Op::enter;
    const char* hint = op == Op::again ? "; does this repeat never wait?"
                       : calls         ? "; is this a recursion that never waits?"
                                       : "";
    throw Fault(site, fmt::format("the script went past the limit of {} {}{}", limit, what, hint));
}

}  // namespace

void Thread::restart(Address script, int first_turn, const ShotRequest& birth) {
    ramps.direction = Ramp::constant(birth.direction);
    ramps.speed = Ramp::constant(birth.speed);
    if (ramps.drift) *ramps.drift = {};
    last_direction = last_speed = unset;
    stack.reset(birth.params);
    next = script;
    clock = first_turn;
    ended = aimed = false;
}

// All of it is inlined into one loop, so that its members can stay in registers.
class Interpreter::Turn {
public:
    Turn(Interpreter& interpreter, Thread& thread, const Steering& steering)
        : interpreter_(interpreter), code_(interpreter.code_.data()), thread_(thread), steering_(steering) {}

    [[gnu::always_inline]] Outcome take() {
        thread_.aimed = false;
        do {
            fetch();
        } while (execute() && (clock_ <= frame_ || code_[next_].op >= Op::again));
        check_budget();
        interpreter_.steps_ += steps_;
        thread_.next = next_;
        thread_.clock = clock_;
        return outcome_;
    }

private:
    [[gnu::always_inline]] void fetch() { at_ = &code_[next_++], ++steps_; }

    // Returns whether the turn may go on.
    [[gnu::always_inline]] bool execute() {
        switch (at_->op) {
            case Op::nothing: break;
            case Op::direction: remember_direction(); break;
            case Op::speed: remember_speed(); break;
            case Op::shoot: shoot(); break;
            case Op::change_direction: change_direction(); break;
            case Op::change_speed: change_speed(); break;
            case Op::accel: term_ = frames(); break;
            case Op::horizontal: interpreter_.program_.horizontal ? drift_y(-value()) : drift_x(value()); break;
            case Op::vertical: interpreter_.program_.horizontal ? drift_x(value()) : drift_y(value()); break;
            case Op::wait: wait(); break;
            case Op::vanish: outcome_.vanished = true; break;
            case Op::repeat: thread_.stack.open_repeat(value()); break;
            case Op::param: thread_.stack.push(value()); break;
            case Op::bind: thread_.stack.bind(at_->params, 0); break;
            case Op::unbind: thread_.stack.unbind(); break;
            case Op::call: call(at_->params); break;
            case Op::enter: enter(); break;
            case Op::again: again(); break;
            case Op::leave: next_ = thread_.stack.unbind(); break;
            case Op::rest: return false;
            case Op::end: thread_.ended = true; return false;
        }
        return true;
    }

    [[gnu::always_inline]] double value() {
        return at_->value.size == 0 ? at_->value.constant : evaluate_formula(interpreter_, *at_, thread_.stack);
    }

    [[gnu::always_inline]] int frames() { return at_->value.size == 0 ? at_->frames : whole_frames(value()); }

    [[gnu::noinline]] static double evaluate_formula(Interpreter& run, Instruction& instruction, const Stack& stack) {
        Formula& formula = instruction.value;
        run.steps_ += formula.size;
        const double number =
            evaluate({&run.program_.terms[formula.first], formula.size}, stack.params(), run.variables_);
        if (!std::isfinite(number)) not_finite(run.program_.site(instruction.line), number);
        if (formula.varies == 0) formula = {.constant = number}, instruction.frames = whole_frames(number);
        return number;
    }

    [[gnu::always_inline]] double remember_direction() {
        return thread_.last_direction = wrapped(finite(direction(value())));
    }

    [[gnu::always_inline]] double direction(double given) const {
        switch (at_->mode) {
            case Mode::absolute: return interpreter_.program_.horizontal ? given - 90 : given;
            case Mode::relative: return steering_.direction + given;
            case Mode::sequence: return std::isnan(thread_.last_direction) ? aim() : thread_.last_direction + given;
            default: return aim() + given;
        }
    }

    [[gnu::always_inline]] double aim() const { return thread_.aimed = true, interpreter_.host_.aim(); }

    [[gnu::always_inline]] double remember_speed() { return thread_.last_speed = finite(speed(value())); }

    [[gnu::always_inline]] double speed(double given) const {
        if (at_->mode == Mode::sequence) return std::isnan(thread_.last_speed) ? 1 : thread_.last_speed + given;
        return at_->mode == Mode::relative ? steering_.speed + given : given;
    }

    [[gnu::always_inline]] void shoot() {
        ++interpreter_.shots_;
        interpreter_.host_.shoot(
            {at_->target, thread_.last_direction, thread_.last_speed, thread_.stack.params(), site()});
    }

    [[gnu::always_inline]] void change_direction() {
        term_ = frames();
        fetch();
        const double present = steering_.direction;
        const bool stepwise = at_->mode == Mode::sequence;
        ramp(thread_.ramps.direction, present,
             stepwise ? present + value() * term_ : turn_target(present, remember_direction()));
    }

    [[gnu::always_inline]] void change_speed() {
        term_ = frames();
        fetch();
        const bool stepwise = at_->mode == Mode::sequence;
        ramp(thread_.ramps.speed, steering_.speed, stepwise ? steering_.speed + value() * term_ : remember_speed());
    }

    [[gnu::always_inline]] void drift_x(double given) { drift(own_drift().x, steering_.drift.real(), given); }
    [[gnu::always_inline]] void drift_y(double given) { drift(own_drift().y, steering_.drift.imag(), given); }

    [[gnu::always_inline]] Drift& own_drift() {
        if (!thread_.ramps.drift) thread_.ramps.drift = std::make_unique<Drift>();
        return *thread_.ramps.drift;
    }

    [[gnu::always_inline]] void drift(Ramp& axis, double present, double given) {
        if (at_->mode == Mode::sequence) return ramp(axis, present, present + given * term_);
        ramp(axis, present, at_->mode == Mode::relative ? present + given : given);
    }

    // It runs by the thread's clock, which may lag; but it takes effect on the next frame at the earliest.
    [[gnu::always_inline]] void ramp(Ramp& quantity, double present, double target) {
        finite(target - present);
        quantity = {present, target, clock_, std::max(later(clock_, term_), frame_ + 1)};
        outcome_.steered = true;
    }

    // Most waits end a repeat, so that case is spared a trip through the switch.
    [[gnu::always_inline]] void wait() {
        clock_ = later(clock_, std::max(frames(), 0));
        if (code_[next_].op == Op::again) fetch(), again();
    }

    [[gnu::always_inline]] void call(std::uint32_t params) {
        check_budget();
        if (thread_.stack.size() > thread_.deepest_stack) charge_for_stack();
        if (code_[next_].op == Op::leave)
            thread_.stack.rebind(params);
        else
            thread_.stack.bind(params, next_);
        next_ = at_->target;
    }

    // Only references can make a stack grow without end.
    [[gnu::always_inline]] void charge_for_stack() {
        const std::size_t max = interpreter_.budget_.stack, max_each = std::min(max / 16, Stack::deepest);
        const auto size = static_cast<std::uint32_t>(thread_.stack.size());
        interpreter_.stack_ += size - std::exchange(thread_.deepest_stack, size);
        if (size > max_each) over_budget(site(), at_->op, max_each, "open references in one object");
        if (interpreter_.stack_ > max) over_budget(site(), at_->op, max, "open references");
    }

    [[gnu::always_inline]] void enter() {
        const auto count = static_cast<std::uint32_t>(thread_.stack.params().size());
        for (std::uint32_t i = 0; i < count; ++i) thread_.stack.push(thread_.stack.params()[i]);
        steps_ += count;
        call(count);
    }

    [[gnu::always_inline]] void again() {
        if (!thread_.stack.count_down()) return;
        check_budget();
        next_ = at_->target;
    }

    [[gnu::always_inline]] void check_budget() const {
        const Budget& max = interpreter_.budget_;
        if (interpreter_.steps_ + steps_ > max.steps) over_budget(site(), at_->op, max.steps, "steps in one frame");
        if (interpreter_.shots_ > max.shots) over_budget(site(), at_->op, max.shots, "shots in one frame");
    }

    [[gnu::always_inline]] double finite(double number) const {
        if (!std::isfinite(number)) not_finite(site(), number);
        return number;
    }

    [[gnu::always_inline]] Site site() const { return interpreter_.program_.site(at_->line); }

    Interpreter& interpreter_;
    Instruction* code_;
    Thread& thread_;
    const Steering& steering_;
    Instruction* at_ = nullptr;
    Address next_ = thread_.next;
    int clock_ = thread_.clock;
    int frame_ = interpreter_.frame_;
    std::size_t steps_ = 0;
    int term_ = 0;
    Outcome outcome_;
};

void Interpreter::begin_frame(int frame) { frame_ = frame, steps_ = 0, shots_ = 0; }

Outcome Interpreter::turn(Thread& thread, const Steering& steering) { return Turn(*this, thread, steering).take(); }

}  // namespace argand::bulletml
