#pragma once

#include <memory>

#include "argand/base/captures.hpp"
#include "argand/bullets/shot.hpp"
#include "argand/tasks/task.hpp"

namespace argand {

class PoolStore;
class World;
struct Record;

/// A handle to a bullet or an actor. Once that is gone, writes do nothing and reads are faults.
class Body {
public:
    Body() = default;
    Body(World& world, Ref ref) : world_(&world), ref_(ref) {}

    [[nodiscard]] bool alive() const;
    /// Counts from 0 in firing order. It may be read after death.
    [[nodiscard]] std::uint64_t id() const { return ref_.id; }
    [[nodiscard]] cmplx pos(Site site = {}) const;
    [[nodiscard]] cmplx vel(Site site = {}) const;
    [[nodiscard]] double speed(Site site = {}) const { return length(vel(site)); }
    /// The unit direction in which it moves or, at rest, last moved; straight down if it never has.
    [[nodiscard]] cmplx dir(Site site = {}) const;
    /// Frames since its birth.
    [[nodiscard]] int age(Site site = {}) const;
    [[nodiscard]] Color color(Site site = {}) const;
    [[nodiscard]] double alpha(Site site = {}) const;
    /// Times its type's scale.
    [[nodiscard]] double scale(Site site = {}) const;
    /// The Move by which it would go on as it is going now.
    [[nodiscard]] Move move(Site site = {}) const;
    /// The author's own number: 0 unless it has been set.
    [[nodiscard]] double value(Site site = {}) const;
    /// Whether it has this type, or one derived from it.
    [[nodiscard]] bool is(const BulletType& type, Site site = {}) const;

    void set_move(const Move& move, Site site = {}) const;
    /// These keep its law of motion, unless it follows an anchor or a path: it then flies straight. One that homes
    /// still does.
    void set_speed(double speed, Site site = {}) const;
    void set_dir(cmplx dir, Site site = {}) const;
    /// Makes its next step end there, and hit whatever is on the way. Its own motion goes on from there.
    void move_to(cmplx pos, Site site = {}) const;
    /// Replaces the steps that it has left. Those before the first wait happen at once.
    void set_steps(const Steps& steps, Site site = {}) const;
    /// Jumps there, hitting nothing on the way.
    void set_pos(cmplx pos, Site site = {}) const;
    void set_color(Color color) const;
    /// From 0 to 1. Below 0.5 it neither hits nor grazes the player.
    void set_alpha(double alpha, Site site = {}) const;
    void set_type(const BulletType& type, Site site = {}) const;
    /// Times its type's scale.
    void set_scale(double scale, Site site = {}) const;
    /// Points its sprite and hitbox this way, however it moves.
    void set_facing(cmplx dir, Site site = {}) const;
    /// Whether touching it hits the player. Bullets start harmful, and actors harmless.
    void set_harmful(bool harmful) const;
    /// Whether `Context::clear`, a bomb or a death takes it.
    void set_clearable(bool clearable) const;
    /// Leaves its group for this one; `{}` is none.
    void set_group(GroupId group) const;
    void set_value(double value) const;
    /// Says that a task may yet turn it round, so that off the field it goes only after ten seconds. That is so of
    /// itself for a body with steering steps left, for one that has had a `move_to`, and for an actor with a task.
    void set_steered(bool steered) const;
    /// Leaves its parent or target, and flies straight on.
    void detach() const;
    /// Stops its motion, its steps and its lifetime until `thaw`. A move set meanwhile waits too. It still hits.
    void freeze() const;
    void thaw() const;
    /// Removes it at once, and cancels its tasks.
    void kill() const;

    /// Starts `f(context, body, args...)` or `f(context, args...)` at once, with this body as the emitter. The task
    /// belongs to the body, not to the caller, and ends with it.
    template <class Function, class... Args>
    TaskHandle spawn(Function&& f, Args&&... args) const ARGAND_OUTLIVES_CALLER(Function, Args...);
    /// `co_await body.gone()` goes on when it dies, or at once if it has.
    KeyAwaiter gone(Site site = {}) const;

    operator Anchor() const { return {Anchor::Kind::body, ref_}; }
    bool operator==(const Body& other) const { return ref_ == other.ref_; }
    [[nodiscard]] Ref ref() const { return ref_; }
    [[nodiscard]] World& world() const { return *world_; }

protected:
    Slot readable(const char* what, Site site) const;

private:
    friend class Context;

    [[nodiscard]] PoolStore& pool() const;
    [[nodiscard]] const Record& record(const char* what, Site site) const;
    TaskHandle bind(std::unique_ptr<Closure> closure) const;

    World* world_ = nullptr;
    mutable Ref ref_;
};

using Bullet = Body;
/// An emitter, a target or an enemy: it moves like a bullet, but is not counted as one.
using Actor = Body;

/// What a target stops; join them with `|`.
enum class Stops : std::uint8_t { nothing = 0, bullets = 1, shots = 2, lasers = 4, all = 7 };
constexpr Stops operator|(Stops a, Stops b) { return static_cast<Stops>(static_cast<int>(a) | static_cast<int>(b)); }

/// A bullet, or a shot of the player, that a target stopped on this frame.
struct Strike {
    Ref target;
    PoolKind pool_kind;  ///< Of what it stopped.
    std::uint16_t type;  ///< For `World::type`.
    int damage;
    cmplx pos;  ///< Where its step would have ended.
};

/// The first touch of a target by a bullet, or by a shot of the player.
struct Impact {
    cmplx pos{};  ///< Of the bullet, at the moment of contact.
    cmplx vel{};
    std::uint64_t bullet = Ref::nobody;
};

/// An actor that stops what touches its hitbox. Any actor can be made one with `Target(actor).set_stops`.
class Target : public Actor {
public:
    struct NextImpact;

    Target() = default;
    explicit Target(Actor actor) : Actor(actor) {}

    void set_stops(Stops stops, Site site = {}) const;
    /// How many bullets and shots it has stopped, and the sum of their types' damage.
    [[nodiscard]] int hits(Site site = {}) const;
    [[nodiscard]] std::int64_t damage(Site site = {}) const;
    /// `co_await target.hit()` goes on when it next stops a bullet or a shot, and gives the Impact.
    NextImpact hit(Site site = {}) const;
};

struct [[nodiscard(ARGAND_DROPPED_WAIT)]] Target::NextImpact : KeyAwaiter {
    Target target;
    Impact await_resume() const;
};

}  // namespace argand
