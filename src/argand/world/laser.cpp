#include "argand/world/laser.hpp"

#include "argand/world/laser_kinds.hpp"
#include "argand/world/world_state.hpp"

namespace argand {
namespace {

// The place at a share of the length of a centre line.
cmplx place_along(const LaserState& laser, double share) {
    double left = share * length_of_line(laser.nodes);
    for (std::size_t i = 1; i < laser.nodes.size(); ++i) {
        const LaserNode &from = laser.nodes[i - 1], &to = laser.nodes[i];
        const double span = to.after_break ? 0 : distance(from.pos, to.pos);
        if (left < span) return lerp(from.pos, to.pos, left / span);
        left -= span;
    }
    return laser.nodes.back().pos;
}

}  // namespace

Laser Context::laser(const ShapedLaser& laser, Site site) const {
    return world().state().lasers.add(laser, emitter_, site);
}
Laser Context::beam(const Beam& beam, Site site) const { return world().state().lasers.add(beam, emitter_, site); }
Laser Context::loose_laser(const LooseLaser& laser, Site site) const {
    return world().state().lasers.add(laser, emitter_, site);
}
Laser Context::curved_laser(const CurvedLaser& laser, Site site) const {
    return world().state().lasers.add(laser, emitter_, site);
}

LaserState* Laser::state() const { return world_ != nullptr ? world_->state().lasers.find(id_) : nullptr; }

const LaserState& Laser::readable(Site site) const {
    LaserState* const laser = state();
    if (laser == nullptr) throw Fault(site, "cannot read a laser that is gone; ask alive() first");
    world_->state().lasers.take_from_head(*laser);
    return *laser;
}

bool Laser::alive() const { return state() != nullptr; }
Actor Laser::head(Site site) const { return readable(site).head; }
int Laser::age(Site site) const { return readable(site).age; }
double Laser::alpha(Site site) const { return readable(site).alpha; }
bool Laser::harmful(Site site) const { return readable(site).harmful; }
bool Laser::frozen(Site site) const { return readable(site).held; }
bool Laser::is_live(Site site) const { return readable(site).phase == LaserState::Phase::live; }

cmplx Laser::pos(double s, Site site) const {
    if (!(s >= 0 && s <= 1)) refuse(site, "a place along a laser", "from 0 to 1", s);
    const LaserState& laser = readable(site);
    if (laser.kind != LaserState::Kind::shaped) return place_along(laser, s);
    const double at = s * (laser.shaped.points - 1), last = static_cast<double>(laser.nodes.size() - 1);
    const bool is_cut = std::ssize(laser.nodes) < laser.shaped.points;
    if (!laser.killed && (!is_cut || at <= last - 1)) return laser.shaped.root + laser.shaped.shape(s, laser.age);
    const double node = std::min(std::floor(at), last - 1);
    const auto index = static_cast<std::size_t>(node);
    return lerp(laser.nodes[index].pos, laser.nodes[index + 1].pos, std::min(at - node, 1.0));
}

cmplx Laser::dir(Site site) const { return readable(site).heading(); }

double Laser::width(Site site) const {
    const LaserState& laser = readable(site);
    return laser.width / laser.scale;
}

Color Laser::color(Site site) const {
    const LaserState& laser = readable(site);
    return laser.head.alive() ? laser.head.color() : laser.color;
}

void Laser::set_width(double width, Site site) const {
    if (LaserState* const laser = state()) world_->state().lasers.set_width(*laser, width, site);
}

void Laser::set_color(Color color) const {
    if (LaserState* const laser = state()) laser->color = color, laser->head.set_color(color);
}

void Laser::set_alpha(double alpha, Site site) const {
    if (LaserState* const laser = state()) world_->state().lasers.set_alpha(*laser, alpha, site);
}

void Laser::set_harmful(bool harmful) const {
    if (LaserState* const laser = state()) world_->state().lasers.set_harmful(*laser, harmful);
}

void Laser::set_clearable(bool clearable) const {
    if (LaserState* const laser = state()) laser->clearable = clearable, laser->head.set_clearable(clearable);
}

void Laser::set_group(GroupId group) const {
    if (LaserState* const laser = state()) laser->group = group;
}

void Laser::set_graze_interval(double interval, Site site) const {
    const int count = detail::whole(interval, site);
    check_laser_frames(count, "the laser's graze interval", site);
    if (LaserState* const laser = state()) laser->graze_interval = count;
}

LaserState* Laser::beam(Site site) const {
    LaserState* const laser = state();
    if (laser == nullptr || laser->kind == LaserState::Kind::beam) return laser;
    throw Fault(site, laser->stands() ? "only a beam can be pointed; turn a shape by multiplying it by cdir(angle)"
                                      : "only a beam can be pointed; steer a flying laser with head().set_move");
}

void Laser::set_dir(cmplx dir, Site site) const {
    if (dir == 0 || !is_finite(dir))
        refuse(site, "the length of the beam's dir", "finite and more than 0", length(dir));
    if (LaserState* const laser = beam(site)) laser->dir = cnormalize(dir), shape_beam(*laser, world_->state().frame());
}

void Laser::set_turn(double turn, Site site) const {
    if (!std::isfinite(turn)) refuse(site, "the beam's turn", "finite", turn);
    detail::checked_radians(turn, detail::least_rate, site);
    if (LaserState* const laser = beam(site)) laser->turn = turn, laser->rotation = cdir(turn);
}

void Laser::freeze() const {
    if (LaserState* const laser = state()) laser->held = true, laser->head.freeze();
}

void Laser::thaw() const {
    if (LaserState* const laser = state()) laser->held = false, Actor(laser->head).thaw();
}

void Laser::kill() const {
    if (LaserState* const laser = state()) world_->state().lasers.kill(*laser), world_->state().settle();
}

}  // namespace argand
