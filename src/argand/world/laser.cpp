#include "argand/world/laser.hpp"

#include "argand/world/laser_shape.hpp"
#include "argand/world/world_state.hpp"

namespace argand {

Laser Context::beam(const Beam& beam, Site site) const { return world().state().lasers.add(beam, emitter_, site); }
Laser Context::loose_laser(const LooseLaser& laser, Site site) const {
    return world().state().lasers.add(laser, emitter_, site);
}
Laser Context::curved_laser(const CurvedLaser& laser, Site site) const {
    return world().state().lasers.add(laser, emitter_, site);
}

LaserState* Laser::state() const { return world_ != nullptr ? world_->state().lasers.find(id_) : nullptr; }

const LaserState& Laser::readable(Site site) const {
    const LaserState* const laser = state();
    if (laser == nullptr) throw Fault(site, "cannot read a laser that is gone; ask alive() first");
    return *laser;
}

bool Laser::alive() const { return state() != nullptr; }
Actor Laser::head(Site site) const { return readable(site).head; }

cmplx Laser::dir(Site site) const {
    const LaserState& laser = readable(site);
    return laser.kind != LaserState::Kind::beam && laser.head.alive() ? laser.head.dir() : laser.dir;
}

LaserState* Laser::beam(Site site) const {
    LaserState* const laser = state();
    if (laser != nullptr && laser->kind != LaserState::Kind::beam)
        throw Fault(site, "only a beam can be pointed; steer a flying laser with head().set_move");
    return laser;
}

void Laser::set_dir(cmplx dir, Site site) const {
    if (dir == 0 || !is_finite(dir))
        refuse(site, "the length of the beam's dir", "finite and more than 0", length(dir));
    if (LaserState* const laser = beam(site)) laser->dir = cnormalize(dir), shape_beam(*laser, world_->state().frame());
}

void Laser::set_turn(double turn, Site site) const {
    if (!std::isfinite(turn)) refuse(site, "the beam's turn", "finite", turn);
    if (LaserState* const laser = beam(site)) laser->turn = turn, laser->rotation = cdir(turn);
}

void Laser::kill() const {
    if (LaserState* const laser = state()) world_->state().lasers.kill(*laser), world_->state().settle();
}

}  // namespace argand
