#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

#include "argand/base/count.hpp"
#include "argand/bullets/color.hpp"
#include "argand/math/cmplx.hpp"

namespace argand {

class BulletType;

/// Refers to a type, which must outlive the call that it is passed to: give each derived type a name.
class TypeRef {
public:
    constexpr TypeRef(const BulletType& type) : type_(&type) {}
    TypeRef(const BulletType&&) = delete;  // Name it first: const BulletType ember = derive(...);
    constexpr const BulletType& operator*() const { return *type_; }

private:
    const BulletType* type_;
};

/// One instruction of a bullet's timed steps. Use the functions in `then` to make one.
struct Step {
    enum class Op : std::uint8_t {
        wait,
        speed,
        turn,
        aim,
        head,
        thrust,
        curve,
        fall,
        type,
        color,
        fade,
        grow,
        loop,
        vanish
    };

    Op op = Op::wait;
    Color color{};
    int count = 0;  ///< Frames, or the times around a loop.
    cmplx value{};
    const BulletType* type = nullptr;
    bool waits = true;  ///< The next step begins only when this one has finished.

    bool operator==(const Step&) const = default;
};

/// What a bullet does by itself as time passes, as data: far cheaper than a task for each bullet.
///     .steps = {then::speed(0, 30), then::wait(20), then::aim(), then::speed(4)}
class Steps {
public:
    static constexpr int capacity = 24;

    constexpr Steps() : nothing_() {}
    Steps(std::initializer_list<Step> steps, Site site = {}) : nothing_() {
        for (const Step& step : steps) add(step, site);
    }

    void add(Step step, Site site = {}) {
        if (size_ == capacity) refuse(site, "the number of steps", "at most 24", capacity + 1);
        new (&steps_[size_++]) Step(step);
    }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] const Step* begin() const { return steps_; }
    [[nodiscard]] const Step* end() const { return steps_ + size_; }

private:
    int size_ = 0;
    union {  // Left unwritten, so that a shot without steps does not pay for them.
        char nothing_;
        Step steps_[capacity];
    };
};

/// The steps. Each begins when the one before has finished; those with no duration take no time.
namespace then {

[[nodiscard]] constexpr Step wait(double duration, Site site = {}) ARGAND_WHOLE(duration) {
    return {.op = Step::Op::wait, .count = detail::whole(duration, site)};
}
/// Flies straight, at a speed that it reaches evenly over `duration` frames. At rest it remembers its heading.
[[nodiscard]] constexpr Step speed(double speed, double duration = 0, Site site = {}) ARGAND_WHOLE(duration) {
    return {.op = Step::Op::speed, .count = detail::whole(duration, site), .value = speed};
}
/// Turns at once, keeping its law of motion; or evenly over `duration` frames, and then flies straight.
[[nodiscard]] constexpr Step turn(double angle, double duration = 0, Site site = {}) ARGAND_WHOLE(duration)
    ARGAND_RADIANS(angle, detail::least_turn) {
    return {.op = Step::Op::turn,
            .count = detail::whole(duration, site),
            .value = detail::checked_radians(angle, detail::least_turn, site)};
}
/// Turns to face the player as of then, plus `offset` radians.
[[nodiscard]] constexpr Step aim(double offset = 0, Site site = {}) ARGAND_RADIANS(offset, detail::least_turn) {
    return {.op = Step::Op::aim, .value = detail::checked_radians(offset, detail::least_turn, site)};
}
/// Turns to face a direction.
[[nodiscard]] constexpr Step head(cmplx dir) { return {.op = Step::Op::head, .value = dir}; }
/// From now on gains `gain` of speed a frame along its present heading.
[[nodiscard]] constexpr Step accelerate(double gain) { return {.op = Step::Op::thrust, .value = gain}; }
/// From now on turns `angle` radians a frame.
[[nodiscard]] constexpr Step curve(double angle, Site site = {}) ARGAND_RADIANS(angle, detail::least_rate) {
    return {.op = Step::Op::curve, .value = detail::checked_radians(angle, detail::least_rate, site)};
}
/// From now on follows a parabola.
[[nodiscard]] constexpr Step fall(cmplx gravity) { return {.op = Step::Op::fall, .value = gravity}; }
/// Takes another type's sprite, hitbox, layer and blend, and keeps its colour.
[[nodiscard]] constexpr Step type(TypeRef type) { return {.op = Step::Op::type, .type = &*type}; }
[[nodiscard]] constexpr Step color(Color color) { return {.op = Step::Op::color, .color = color}; }
/// Reaches an alpha, from 0 to 1, evenly over `duration` frames.
[[nodiscard]] constexpr Step fade(double alpha, double duration = 0, Site site = {}) ARGAND_WHOLE(duration) {
    return {.op = Step::Op::fade, .count = detail::whole(duration, site), .value = alpha};
}
/// Reaches `scale` times its type's size evenly over `duration` frames.
[[nodiscard]] constexpr Step grow(double scale, double duration = 0, Site site = {}) ARGAND_WHOLE(duration) {
    return {.op = Step::Op::grow, .count = detail::whole(duration, site), .value = scale};
}
/// Begins a fade or a growth, and goes on to the next step at once.
[[nodiscard]] constexpr Step meanwhile(Step step) { return step.waits = false, step; }
/// Runs the steps since the start, or since the last loop, `times` times in all; for ever unless given.
[[nodiscard]] constexpr Step loop(double times = 0x7fffffff, Site site = {}) ARGAND_WHOLE(times) {
    return {.op = Step::Op::loop, .count = detail::whole(times, site)};
}
[[nodiscard]] constexpr Step vanish() { return {.op = Step::Op::vanish}; }

}  // namespace then

}  // namespace argand
