#include "argand/world/context.hpp"

#include "argand/world/world.hpp"

namespace argand {

int Context::frame() const { return world().frame(); }
Rng& Context::rng() const { return world().scheduler().rng(); }
Difficulty Context::difficulty() const { return world().setup().difficulty; }

double Context::declare(std::string_view name, bool whole, double usual, double least, double most, Site site) const {
    return world().params().declare(name, whole ? Param::Kind::integer : Param::Kind::real, usual, least, most, site);
}

cmplx Context::point(std::string_view name, cmplx usual, Site site) const {
    Params& params = world().params();
    const double x = params.declare(std::string(name) + ".x", Param::Kind::point_x, usual.real(), 0, field_width, site);
    return {x, params.declare(std::string(name) + ".y", Param::Kind::point_y, usual.imag(), 0, field_height, site)};
}

Actor Context::actor(const Shot& shot, Site site) const {
    return world().add(Realm::actors, shot, shot.pos ? 0 : pos(site), site);
}

Target Context::target(const Shot& shot, Site site) const {
    const Target target(actor(shot, site));
    world().targets().add(target.ref(), Realm::bullets, site);
    return target;
}

Target Context::ground(double y, Site site) const {
    const cmplx centre(field_centre.real(), y + actors::ground->hitbox.half_size.imag());
    return target({.type = actors::ground, .pos = centre, .keep = true}, site);
}

Laser Context::beam(const Beam& beam, Site site) const { return world().lasers().add(beam, emitter_, site); }
Laser Context::loose_laser(const LooseLaser& laser, Site site) const {
    return world().lasers().add(laser, emitter_, site);
}
Laser Context::curved_laser(const CurvedLaser& laser, Site site) const {
    return world().lasers().add(laser, emitter_, site);
}

void Context::sound(Sound sound, Site site) const { this->sound(sound, emitter_.alive() ? pos() : field_centre, site); }
void Context::sound(Sound sound, cmplx pos, Site site) const { world().sound({sound, pos}, site); }

Group Context::group(std::string_view name, Site site) const { return {world(), world().groups().make(name, site)}; }

void Context::clear() const {
    world().lasers().kill_all();
    world().clear(Realm::bullets);
}

Event Context::event() const { return Event(world().scheduler()); }

TaskHandle Context::start(std::unique_ptr<Closure> closure) const {
    return world().scheduler().spawn(std::move(closure));
}

Race Context::between(TaskHandle first, TaskHandle second) const { return world().scheduler().race(first, second); }

TaskHandle Context::start_timer(Duration limit) const {
    if (limit.count < 1) refuse(limit.site, "a time limit", "at least 1 frame", limit.count);
    const auto timer = [](Context /*ctx*/, Duration wait) -> Task { co_await frames(wait.count, wait.site); };
    return start(detail::call<false>(*this, timer, limit));
}

}  // namespace argand
