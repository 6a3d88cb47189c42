#include "argand/world/body.hpp"

#include <fmt/format.h>

#include "argand/world/wait_keys.hpp"
#include "argand/world/world_state.hpp"

namespace argand {
namespace {

[[noreturn, gnu::noinline]] void refuse_read(Ref body, const char* what, Site site) {
    const char* const kind = body.pool_kind == PoolKind::actors ? "an actor" : "a bullet";
    throw Fault(site, fmt::format("cannot read the {} of {} that is gone; ask alive() first", what, kind));
}

}  // namespace

inline PoolStore& Body::pool() const { return world_->state().pool(ref_.pool_kind); }

bool Body::alive() const { return world_ != nullptr && pool().find(ref_); }

inline Slot Body::readable(const char* what, Site site) const {
    if (!alive()) refuse_read(ref_, what, site);
    return ref_.hint;
}

inline const Record& Body::record(const char* what, Site site) const {
    const Slot slot = readable(what, site);
    return pool()[slot];
}

cmplx Body::pos(Site site) const {
    const Record& own = record("position", site);
    return pool().pos(own);
}

// This is here so that reading the emitter's place is inlined.
[[gnu::flatten]] Bullet Context::fire(const Shot& shot, Site site) const {
    return world().state().add(PoolKind::bullets, shot, shot.pos ? 0 : pos(site), site);
}

cmplx Body::vel(Site site) const {
    const Record& own = record("velocity", site);
    return pool().vel(own);
}

cmplx Body::dir(Site site) const {
    const Record& own = record("direction", site);
    return pool().heading(own);
}

int Body::age(Site site) const {
    const int birth = record("age", site).look.birth;
    return world_->state().frame() - birth;
}

Color Body::color(Site site) const {
    const Record& own = record("colour", site);
    const LaserState* const laser = world_->state().lasers.led_by(ref_);
    return laser != nullptr && !pool().cold(ref_.hint).recolored ? laser->color : own.look.color;
}

double Body::alpha(Site site) const {
    const Record& own = record("alpha", site);
    return pool().alpha(own);
}

double Body::scale(Site site) const {
    const Record& own = record("scale", site);
    return pool().scale(own) / static_cast<float>(pool().type(own).type->scale);
}

Move Body::move(Site site) const {
    const Slot slot = readable("move", site);
    return pool().move(slot);
}

double Body::value(Site site) const {
    const Record& own = record("value", site);
    const Attributes* const attributes = pool().attributes_if_any(own);
    return attributes != nullptr ? attributes->value : 0;
}

bool Body::is(const BulletType& type, Site site) const {
    const Record& own = record("type", site);
    return pool().type(own).type.descends_from(type.key());
}

void Body::set_move(const Move& move, Site site) const {
    if (alive()) pool().set_move(ref_.hint, move, site);
}

void Body::set_speed(double speed, Site site) const {
    if (alive()) pool().set_speed(ref_.hint, speed, site);
}

void Body::set_dir(cmplx dir, Site site) const {
    if (alive()) pool().set_dir(ref_.hint, dir, site);
}

void Body::move_to(cmplx pos, Site site) const {
    if (alive()) pool().move_to(ref_.hint, pos, site);
}

void Body::set_steps(const Steps& steps, Site site) const {
    if (alive()) pool().set_steps(ref_.hint, steps, site), world_->state().settle();
}

void Body::set_pos(cmplx pos, Site site) const {
    if (alive()) pool().set_pos(ref_.hint, pos, site);
}

void Body::set_color(Color color) const {
    if (alive()) pool().set_color(ref_.hint, color);
}

void Body::set_alpha(double alpha, Site site) const {
    if (alive()) pool().set_alpha(ref_.hint, alpha, site);
}

void Body::set_type(const BulletType& type, Site site) const {
    if (alive()) pool().set_type(ref_.hint, type, site);
}

void Body::set_scale(double scale, Site site) const {
    if (!alive()) return;
    pool().set_scale(ref_.hint, scale, site);
    if (LaserState* const laser = world_->state().lasers.led_by(ref_))
        world_->state().lasers.set_scale(*laser, scale, site);
}

void Body::set_facing(cmplx dir, Site site) const {
    if (!alive()) return;
    pool().set_facing(ref_.hint, dir, site);
    // A flying laser's head may have been given a sprite to point.
    const LaserState* const laser = world_->state().lasers.led_by(ref_);
    if (laser != nullptr && (laser->kind == LaserState::Kind::beam || !pool().is_seen(pool()[ref_.hint])))
        Laser(*world_, laser->id).set_dir(dir, site);
}

void Body::set_harmful(bool harmful) const {
    if (!alive()) return;
    pool().set_harmful(ref_.hint, harmful);
    if (LaserState* const laser = world_->state().lasers.led_by(ref_))
        world_->state().lasers.set_harmful(*laser, harmful);
}

void Body::set_clearable(bool clearable) const {
    if (alive()) pool().set_clearable(ref_.hint, clearable);
}

void Body::set_group(GroupId group) const {
    if (!alive()) return;
    LaserState* const laser = world_->state().lasers.led_by(ref_);
    laser != nullptr ? void(laser->group = group) : world_->state().groups.move(ref_, group);
}

void Body::set_value(double value) const {
    if (alive()) pool().attributes(ref_.hint).value = value;
}

void Body::set_steered(bool steered) const {
    if (alive()) pool().set_steered(ref_.hint, steered);
}

void Body::detach() const {
    if (alive()) pool().detach(ref_.hint);
}

void Body::freeze() const {
    if (alive()) pool().freeze(ref_.hint);
}

void Body::thaw() const {
    if (alive()) pool().thaw(ref_.hint), world_->state().settle();
}

void Body::kill() const {
    if (alive()) pool().kill(ref_.hint), world_->state().settle();
}

TaskHandle Body::bind(std::unique_ptr<Closure> closure) const {
    return alive() ? world_->state().scheduler.spawn(std::move(closure), pool().cold(ref_.hint).tasks) : TaskHandle();
}

KeyAwaiter Body::gone(Site site) const {
    if (!alive()) return {WaitKey::none, site};
    pool().cold(ref_.hint).watched = true;
    return {death_of(ref_), site};
}

int Target::hits(Site site) const {
    readable("hits", site);
    return world().state().targets.hit_count(ref()).hits;
}

std::int64_t Target::damage(Site site) const {
    readable("damage", site);
    return world().state().targets.hit_count(ref()).damage;
}

void Target::set_stops(Stops stops, Site site) const {
    if (!alive()) return;
    if (ref().pool_kind != PoolKind::actors)
        throw Fault(site, "only an actor can be a target; make one with ctx.target");
    world().state().targets.set_stops(ref(), stops, site);
}

Target::NextImpact Target::hit(Site site) const {
    readable("next impact", site);
    world().state().targets.await_impact(ref());
    return {{impact_on(ref()), site}, *this};
}

Impact Target::NextImpact::await_resume() const {
    return target.world().state().targets.hit_count(target.ref()).impact;
}

}  // namespace argand
