#include "argand/world/context.hpp"

#include "argand/world/actor_control.hpp"
#include "argand/world/world_state.hpp"

namespace argand {

int Context::frame() const { return world().state().frame(); }
cmplx Context::field_size() const { return world().state().setup.field; }
Rng& Context::rng() const { return world().state().scheduler.rng(); }
Difficulty Context::difficulty() const { return world().setup().difficulty; }

double Context::declare(std::string_view name, bool whole, double default_value, double min, double max,
                        Site site) const {
    return world().state().params.declare(name, whole ? Param::Kind::integer : Param::Kind::real, default_value, min,
                                          max, site);
}

cmplx Context::point(std::string_view name, cmplx default_value, Site site) const {
    const cmplx field = field_size();
    if (is_finite(default_value)) default_value = clamp(default_value, 0, field);
    Params& params = world().state().params;
    const double x =
        params.declare(std::string(name) + ".x", Param::Kind::point_x, default_value.real(), 0, field.real(), site);
    return {
        x, params.declare(std::string(name) + ".y", Param::Kind::point_y, default_value.imag(), 0, field.imag(), site)};
}

Body Context::shoot(const Shot& shot, Site site) const {
    return world().add(PoolKind::shots, shot, shot.pos ? 0 : pos(site), site);
}

Actor Context::actor(const Shot& shot, Site site) const {
    const Actor actor = add_idle_actor(*this, shot, site);
    start_body(actor, shot, site);
    return actor;
}

Target Context::target(const Shot& shot, Stops stops, Site site) const {
    const Target target(add_idle_actor(*this, shot, site));
    target.set_stops(stops, site);
    start_body(target, shot, site);
    return target;
}

Target Context::ground(double y, Site site) const {
    const cmplx half_size = default_ground_type->hitbox.half_size;
    const double scale = std::ceil(field_size().real() / half_size.real());  // At least twice as wide as the field.
    const cmplx centre(field_centre().real(), y + scale * half_size.imag());
    return target({.type = default_ground_type, .pos = centre, .keep = true, .scale = scale}, site);
}

void Context::sound(SoundName sound, Site site) const {
    this->sound(sound, emitter_.alive() ? pos() : field_centre(), site);
}
void Context::sound(SoundName sound, cmplx pos, Site site) const { world().sound({sound, pos}, site); }

Group Context::group(std::string_view name, Site site) const {
    return {world(), world().state().groups.make(name, site)};
}

void Context::clear() const {
    world().state().lasers.kill_clearable();
    bullets().clearable().kill();
}

void Context::stop_time(double duration, Site site) const {
    if (duration < 0) refuse(site, "the frames for which time stops", "0 or more", duration);
    world().state().time_stop.stop_for(detail::whole(duration, site));
}

Actor Context::detached_emitter() const { return world().state().detached_emitters.add(emitter_); }

Event Context::event() const { return Event(world().state().scheduler); }

TaskHandle Context::start(std::unique_ptr<Closure> closure) const {
    return world().state().scheduler.spawn(std::move(closure));
}

Race Context::between(TaskHandle first, TaskHandle second) const {
    return world().state().scheduler.race(first, second);
}

TaskHandle Context::start_timer(Duration limit) const {
    if (limit.count < 1) refuse(limit.site, "a time limit", "at least 1 frame", limit.count);
    const auto timer = [](Context /*ctx*/, Duration wait) -> Task { co_await frames(wait.count, wait.site); };
    return start(detail::call<false>(*this, timer, limit));
}

}  // namespace argand
